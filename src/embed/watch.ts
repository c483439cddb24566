// Tells the engine what it needs to know of the page, which it cannot see from a worker.
import type { Page } from '../engine/protocol.js';
import type { ResolvedOptions } from '../options/table.js';
import { onScrollAround, scrollAround } from './scroll.js';
import { onAbort, windowOf } from './styles.js';

type Size = Pick<Page, 'width' | 'height' | 'devicePixelRatio' | 'devicePixels'>;
type Presence = Pick<Page, 'inViewport' | 'visible'>;

export interface Watch {
  canvas: HTMLCanvasElement;
  /** Whether the library made the canvas. */
  owned: boolean;
  options(): ResolvedOptions;
  onChange(change: Partial<Page>): void;
  signal: AbortSignal;
}

export const followsScroll = ({ scroll, scrollTravel }: ResolvedOptions): boolean =>
  scroll !== 0 || scrollTravel !== 0;

/** Gives the function that says whether the canvas can be seen now. */
function watchPresence({ canvas, onChange, signal }: Watch): () => Presence {
  const view = windowOf(canvas);
  // This is a guess, until the observer first reports.
  const { top, right, bottom, left } = canvas.getBoundingClientRect();
  let inViewport = bottom > 0 && right > 0 && top < view.innerHeight && left < view.innerWidth;
  const presence = (): Presence => ({ inViewport, visible: inViewport && !view.document.hidden });

  view.document.addEventListener('visibilitychange', () => onChange(presence()), { signal });
  const intersections = new view.IntersectionObserver((entries) => {
    inViewport = entries[entries.length - 1].isIntersecting;
    onChange(presence());
  });
  intersections.observe(canvas);
  onAbort(signal, () => intersections.disconnect());
  return presence;
}

function watchSize({ canvas, owned, onChange, signal }: Watch): Size {
  const view = windowOf(canvas);
  // A caller's canvas that is not laid out is as large as its attributes say.
  const unplaced: Size = {
    width: canvas.width,
    height: canvas.height,
    devicePixelRatio: 1,
    devicePixels: undefined,
  };
  function sizeOf(width: number, height: number, exact?: ResizeObserverSize): Size {
    if (!owned && !width && !height) return unplaced;
    return {
      width,
      height,
      devicePixelRatio: view.devicePixelRatio * (canvas.currentCSSZoom ?? 1),
      devicePixels: exact && [exact.inlineSize, exact.blockSize],
    };
  }
  const sizes = new view.ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) =>
    onChange(sizeOf(contentRect.width, contentRect.height, devicePixelContentBoxSize?.[0])),
  );
  onAbort(signal, () => sizes.disconnect());

  // Safari has no such box, and throws if it is asked for it.
  const hasExactBox = 'devicePixelContentBoxSize' in view.ResizeObserverEntry.prototype;
  // A new pixel ratio may leave the observed box as it is. Each query holds for one ratio only.
  function observe(): void {
    sizes.disconnect();
    sizes.observe(canvas, { box: hasExactBox ? 'device-pixel-content-box' : 'content-box' });
    const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    query.addEventListener('change', observe, { once: true, signal });
  }
  observe();
  return sizeOf(canvas.clientWidth, canvas.clientHeight);
}

function watchReducedMotion({ canvas, onChange, signal }: Watch): boolean {
  const query = windowOf(canvas).matchMedia('(prefers-reduced-motion: reduce)');
  const report = (): void => onChange({ prefersReducedMotion: query.matches });
  query.addEventListener('change', report, { signal });
  return query.matches;
}

/** Turns a share of a side into a place from -1 to 1. A side with no length gives the middle. */
const fromMiddle = (share: number): number => Math.max(-1, Math.min(2 * share - 1, 1)) || 0;

function watchPointer(watch: Watch, presence: () => Presence): void {
  const { canvas, options, onChange, signal } = watch;
  function report({ clientX, clientY }: PointerEvent): void {
    if (!options().pointer || !presence().inViewport) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const x = fromMiddle((clientX - left) / width);
    const y = -fromMiddle((clientY - top) / height);
    onChange({ pointer: [x, y] });
  }
  const passive = { passive: true, capture: true, signal };
  windowOf(canvas).addEventListener('pointermove', report, passive);
}

function watchScroll({ canvas, options, onChange, signal }: Watch): void {
  function report(): void {
    if (followsScroll(options())) onChange(scrollAround(canvas));
  }
  onScrollAround(canvas, report, signal);
}

/** Measures the page now, and reports each change to it until the signal is aborted. */
export function watchPage(watch: Watch): Page {
  const presence = watchPresence(watch);
  watchPointer(watch, presence);
  watchScroll(watch);
  return {
    ...watchSize(watch),
    ...presence(),
    ...scrollAround(watch.canvas),
    prefersReducedMotion: watchReducedMotion(watch),
    pointer: [0, 0],
  };
}
