import type { FeatureMethods } from '../engine/controller.js';
import { Controls } from '../engine/controls.js';
import type { Activity, Report, Send, StartEngine, Stats } from '../engine/protocol.js';
import { hasCss, isPageColor, needsPage } from '../options/colors.js';
import type { ColorTest } from '../options/colors.js';
import { demandThemes } from '../options/imports.js';
import type { Options } from '../options/table.js';
import { readTiming } from '../options/timing.js';
import type { Ease } from '../options/timing.js';
import { checkSeconds } from '../options/validate.js';
import { createEmitter } from './emitter.js';
import type { Starfield, State } from './handle.js';
import type { Target } from './mount.js';
import { outsideZone, placeField } from './placement.js';
import { findTarget } from './target.js';

/** Just under the meter's window, so that the stats of a running field never wait. */
const STATS_GAP_MS = 240;

const isColor: ColorTest = (text, name) => {
  if (needsPage(text, name)) demandThemes(name, text);
  return isPageColor(text, name);
};

/** For an imitation of a page, such as jsdom, where no sky can be laid out or drawn. */
function connectToNothing(controls: Controls, handle: object, signal: AbortSignal): void {
  const size = { width: 0, height: 0, devicePixelRatio: 1 };
  // With no engine, each question is answered with nothing.
  const send: Send = (command) => controls.answer((command as { id?: number }).id);
  controls.connect({ size: () => size, fail() {}, signal }, handle, () => send);
}

/** Gives the caller a handle on a sky, wherever its engine runs. */
export function createField(
  startEngine: StartEngine<HTMLCanvasElement>,
  target: Target,
  initial: Options,
): Starfield {
  if (typeof document === 'undefined') {
    throw new TypeError('createStarfield needs a page. Call it in the browser, not on a server.');
  }
  const controls = new Controls(initial, isColor);
  const element = findTarget(target);
  let activity: Activity = 'running';
  let stats: Stats = { count: 0, fps: 0, frameMs: 0, renderer: '' };
  let announced: State | undefined;
  let statsDue = 0;
  let statsTimer: ReturnType<typeof setTimeout> | undefined;
  const events = createEmitter();
  const life = new AbortController();
  const { signal } = life;

  function state(): State {
    if (signal.aborted) return 'destroyed';
    const healthy = activity === 'running' || activity === 'idle';
    return healthy && controls.options.paused ? 'paused' : activity;
  }

  function announce(): void {
    if (announced === state()) return;
    announced = state();
    events.emit('statechange', announced);
  }

  function emitStats(): void {
    clearTimeout(statsTimer);
    const now = performance.now();
    if (now < statsDue) {
      statsTimer = setTimeout(emitStats, statsDue - now);
      return;
    }
    if (stats.count) statsDue = now + STATS_GAP_MS;
    events.emit('stats', stats);
  }

  function receive(report: Report): void {
    if (report.type === 'answer') return controls.answer(report.id, report.value);
    if (signal.aborted) return;
    if (report.type === 'news') return controls.passOn(report);
    if (report.type === 'error') {
      // Later, so that a listener added just after creation hears of faults in starting.
      return queueMicrotask(() => events.emit('error', new Error(report.message)));
    }
    if (report.type === 'activity') activity = report.activity;
    if (report.type === 'stats') stats = report.stats;
    announce();
    if (report.type === 'stats' && !signal.aborted) emitStats();
  }

  function setOptions(patch: Options, ease?: Ease): void {
    const timing = readTiming(ease);
    // Pausing alone holds an ease where it is.
    const onlyPauses = Object.keys(patch ?? {}).every((name) => name === 'paused');
    outsideZone(() => controls.setOptions(patch, onlyPauses ? undefined : timing));
    announce();
  }

  const handle: Omit<Starfield, keyof FeatureMethods | 'canvas'> = {
    get options() {
      return controls.options;
    },
    get state() {
      return state();
    },
    get stats() {
      return stats;
    },
    get finished() {
      return controls.finished();
    },
    setOptions,
    pause: () => setOptions({ paused: true }),
    play: () => setOptions({ paused: false }),
    seek(seconds) {
      checkSeconds(seconds);
      controls.send({ type: 'seek', seconds });
    },
    async snapshot() {
      let picture = (await controls.ask({ type: 'snapshot' })) as Blob | undefined;
      if (!picture) throw new Error(`There is no frame to save: the starfield is ${state()}.`);
      for (const { snapshot } of controls.controllers.values()) {
        picture = (await snapshot?.(picture)) ?? picture;
      }
      return picture;
    },
    on: events.on,
    destroy() {
      if (signal.aborted) return;
      controls.send({ type: 'destroy' });
      life.abort();
      clearTimeout(statsTimer);
      stats = { ...stats, count: 0, fps: 0, frameMs: 0 };
      announce();
    },
  };

  let canvas = document.createElement('canvas');
  if (hasCss()) {
    canvas = outsideZone(() => placeField(startEngine, element, controls, handle, receive, signal));
  } else {
    activity = 'unsupported';
    connectToNothing(controls, handle, signal);
  }
  announce();
  return Object.assign(handle, { canvas }) as Starfield;
}
