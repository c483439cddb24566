import type { Controls } from '../engine/controls.js';
import type { Page, Report, Send, StartEngine } from '../engine/protocol.js';
import type { ResolvedOptions } from '../options/table.js';
import type { Scene } from '../sky/scene.js';
import { createBackdrop } from './backdrop.js';
import { mount } from './mount.js';
import { scrollAround } from './scroll.js';
import { windowOf } from './styles.js';
import { followsScroll, watchPage } from './watch.js';

/** zone.js would have Angular check its views after every frame, and never call the page stable. */
export function outsideZone<Result>(work: () => Result): Result {
  const { Zone } = globalThis as { Zone?: { root?: { run(work: () => Result): Result } } };
  return Zone?.root ? Zone.root.run(work) : work();
}

/** Puts a canvas in its place, and connects the controls to an engine that hears of the page. */
export function placeField(
  startEngine: StartEngine<HTMLCanvasElement>,
  target: HTMLElement,
  controls: Controls,
  handle: object,
  report: (report: Report) => void,
  signal: AbortSignal,
): HTMLCanvasElement {
  const mounted = mount(target, signal);
  const { canvas, owned, layer, restyle } = mounted;
  const fail = (message: string): void => report({ type: 'error', message });
  const backdrop = createBackdrop(mounted, fail, signal);

  function changePage(change: Partial<Page>): void {
    Object.assign(page, change);
    controls.send({ type: 'page', change });
    if ('width' in change || 'visible' in change) controls.notify(change);
  }

  function receive(news: Report): void {
    backdrop.receive(news);
    report(news);
  }

  function start(scene: Scene): Send {
    const restoreSize = owned ? undefined : ([canvas.width, canvas.height] as const);
    const send = startEngine(canvas, { scene, page: { ...page }, restoreSize }, receive);
    let followed = followsScroll(scene.options);
    return (command) =>
      outsideZone(() => {
        if (command.type === 'scene') {
          // Scrolling is not followed while it is off, so the engine must catch up before it counts.
          const begins = !followed && followsScroll(command.scene.options);
          followed = followsScroll(command.scene.options);
          if (begins) changePage(scrollAround(canvas));
        }
        send(command);
      });
  }

  /** Only a poster makes use of this: it stays until the features have what the picture needs. */
  async function reportLoaded(): Promise<void> {
    let awaited: ResolvedOptions | undefined;
    // New options may start new loads.
    while (awaited !== controls.options) {
      awaited = controls.options;
      await Promise.allSettled([...controls.controllers.values()].map((each) => each.ready?.()));
    }
    changePage({ loading: false });
  }

  // A caller's canvas must have its size pinned before that size is read.
  restyle({}, false);
  const options = (): ResolvedOptions => controls.options;
  const page = watchPage({ canvas, owned, options, onChange: changePage, signal });
  page.loading = controls.options.poster !== '';
  controls.notify(page);
  const around = { page: { canvas, target, layer }, size: () => page, fail, signal };
  controls.connect(around, handle, start, () =>
    backdrop.setOptions(controls.drawnOptions, controls.optionsInUse),
  );
  if (page.loading) void reportLoaded();
  // A browser prints what is in the buffer, which it has cleared since the last frame.
  const print = (): void => controls.send({ type: 'print' });
  windowOf(canvas).addEventListener('beforeprint', print, { signal });
  return canvas;
}
