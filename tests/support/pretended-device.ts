// The real engine on a pretended GPU and display, with time stepped by hand. It needs no browser.
import { onTestFinished, vi } from 'vitest';
import { Controls } from '../../src/engine/controls.js';
import { startEngine } from '../../src/engine/engine.js';
import { readTiming } from '../../src/options/timing.js';
import { createPretendedCanvas } from './pretended-gl.js';

/** What a vertex and a plain pixel cost in nanoseconds, and the window in CSS pixels. */
export const devices = {
  /** The default sky takes it 80 ms, and it holds about 29,000 stars. */
  weakLaptop: {
    name: 'Pretended Integrated Graphics',
    vertexNs: 520,
    pixelNs: 0.7,
    compilesInParallel: true,
    size: { width: 1280, height: 720, devicePixelRatio: 1 },
  },
  /** It is bound by pixels. Like many phones, it has no KHR_parallel_shader_compile. */
  phone: {
    name: 'Pretended Mobile Graphics',
    vertexNs: 20,
    pixelNs: 7,
    size: { width: 390, height: 844, devicePixelRatio: 3 },
  },
  fastDesktop: {
    name: 'Pretended Discrete Graphics',
    vertexNs: 1,
    pixelNs: 0.02,
    compilesInParallel: true,
    size: { width: 1440, height: 900, devicePixelRatio: 2 },
  },
  software: {
    name: 'Pretended Software Renderer',
    vertexNs: 150,
    pixelNs: 1.5,
    size: { width: 1280, height: 720, devicePixelRatio: 2 },
  },
};

/** With a queue, a tick may start while the last frame is still being drawn. */
export const displays = [30, 60, 120].flatMap((hertz) =>
  [false, true].map((queues) => ({ hertz, queues })),
);

/**
 * Starts a field. `display.pageMs(now)` is how long the rest of the page takes over a tick.
 * Only one can run at a time, and it lasts until `destroy` or the end of the test.
 */
export function pretend(device, display, options, page = {}) {
  const { hertz = 60, queues = false, pageMs = () => 0 } = display;
  const clock = { now: 0 };
  const requests = new Map();
  let lastRequest = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    requests.set(++lastRequest, callback);
    return lastRequest;
  });
  vi.stubGlobal('cancelAnimationFrame', (request) => requests.delete(request));

  page = {
    ...device.size,
    inViewport: true,
    visible: true,
    prefersReducedMotion: false,
    pointer: [0, 0],
    scrollY: 0,
    scrollScreens: 0,
    ...page,
  };
  const { canvas, tally } = createPretendedCanvas(device, clock, () => page.width);
  const controls = new Controls(options);
  const life = new AbortController();
  /** When the GPU will have finished the last frame, and the one before it. */
  let [lastEnds, previousEnds] = [0, 0];

  const field = {
    canvas,
    tally,
    page,
    errors: [],
    stats: { count: 0 },
    activity: undefined,
    drawn: false,
    /** Every tick of the display so far. */
    ticks: [],
    get now() {
      return clock.now;
    },
    get options() {
      return controls.options;
    },
    get asksForTicks() {
      return requests.size > 0;
    },
    setOptions: (patch, ease) => controls.setOptions(patch, readTiming(ease)),
    changePage(change) {
      Object.assign(page, change);
      controls.send({ type: 'page', change });
      controls.notify(change);
    },

    /** Runs one tick, and waits for the next that the display can start. `after` runs before the paint. */
    tick(after) {
      const began = clock.now;
      const { pictures } = tally;
      const callbacks = [...requests.values()];
      requests.clear();
      for (const callback of callbacks) callback(began);
      after?.();
      const painted = {
        blank: !tally.screen.vertices,
        stretch: Math.abs(canvas.width / page.width - canvas.height / page.height) * page.height,
        pixelRatio: canvas.width / page.width,
      };
      vi.advanceTimersByTime(0);

      const { workMs } = tally;
      tally.workMs = 0;
      previousEnds = lastEnds;
      lastEnds = Math.max(lastEnds, began) + workMs;
      const ready = Math.max(queues ? previousEnds : lastEnds, began + pageMs(began), began + 1);
      clock.now = (Math.ceil((ready * hertz) / 1000 - 1e-6) * 1000) / hertz;
      const ms = clock.now - began;
      vi.advanceTimersByTime(ms);
      const drew = tally.pictures > pictures;
      const { paused } = controls.options;
      field.ticks.push({
        at: began,
        ms,
        workMs,
        drew,
        paused,
        stars: field.stats.count,
        ...painted,
      });
    },

    /** Runs for this long, and gives its ticks. `before(elapsedMs)` is called ahead of each. */
    run(ms, before) {
      const [first, began] = [field.ticks.length, clock.now];
      while (clock.now < began + ms) {
        before?.(clock.now - began);
        field.tick();
      }
      return field.ticks.slice(first);
    },

    destroy() {
      if (life.signal.aborted) return;
      controls.send({ type: 'destroy' });
      life.abort();
      vi.useRealTimers();
      vi.unstubAllGlobals();
    },
  };

  function receive(report) {
    if (report.type === 'error') field.errors.push(report.message);
    if (report.type === 'stats') field.stats = report.stats;
    if (report.type === 'answer') controls.answer(report.id, report.value);
    if (report.type !== 'activity') return;
    field.activity = report.activity;
    field.drawn = report.drawn;
    field.covers = report.covers;
  }

  const fail = (message) => field.errors.push(message);
  controls.connect({ size: () => page, fail, signal: life.signal }, field, (scene) =>
    startEngine(canvas, { scene, page: { ...page } }, receive),
  );
  onTestFinished(field.destroy);
  return field;
}

/** Frames a second over these ticks. */
export const rateOf = (ticks) =>
  (1000 * ticks.filter(({ drew }) => drew).length) / ticks.reduce((sum, { ms }) => sum + ms, 0);

/** The most frames a second that the engine aims for on this display. */
export const fullRate = ({ hertz }) => Math.min(hertz, 60);
