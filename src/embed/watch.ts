import type { Page } from '../engine/protocol.js';
import type { ResolvedOptions } from '../options/table.js';
import { onAbort, windowOf } from './styles.js';

/** The scroll of the page, plus that of any scrolling panes around the canvas. */
export function scrollAround(canvas: HTMLCanvasElement): Pick<Page, 'scrollY' | 'scrollScreens'> {
  const scrollers = new Set<Node | null>([canvas.ownerDocument.scrollingElement]);
  let node: Node | null = canvas;
  while ((node = node.parentNode ?? (node as ShadowRoot).host ?? null)) scrollers.add(node);
  let [scrollY, scrollScreens] = [0, 0];
  for (const scroller of scrollers as Set<Element | null>) {
    if (!scroller?.scrollTop) continue;
    scrollY += scroller.scrollTop;
    scrollScreens += scroller.scrollTop / (scroller.clientHeight || Infinity);
  }
  return { scrollY, scrollScreens };
}

export const followsScroll = (options: ResolvedOptions): boolean =>
  !!(options.scroll || options.scrollTravel);

type Size = Pick<Page, 'width' | 'height' | 'devicePixelRatio' | 'devicePixels'>;

/** Measures the page now, and reports each change to it until the signal is aborted. */
export function watchPage(
  canvas: HTMLCanvasElement,
  owned: boolean,
  options: () => ResolvedOptions,
  onChange: (change: Partial<Page>) => void,
  signal: AbortSignal,
): Page {
  const view = windowOf(canvas);
  const { document } = view;
  const passive = { passive: true, capture: true, signal };
  // This is a guess, until the observer first reports.
  const { top, right, bottom, left } = canvas.getBoundingClientRect();
  let inViewport = bottom > 0 && right > 0 && top < view.innerHeight && left < view.innerWidth;
  const presence = (): Pick<Page, 'inViewport' | 'visible'> => ({
    inViewport,
    visible: inViewport && !document.hidden,
  });
  document.addEventListener('visibilitychange', () => onChange(presence()), { signal });
  const intersections = new view.IntersectionObserver((entries) => {
    inViewport = entries[entries.length - 1].isIntersecting;
    onChange(presence());
  });
  intersections.observe(canvas);

  // A caller's canvas that is not laid out is as large as its attributes say.
  const unplaced: Size = {
    width: canvas.width,
    height: canvas.height,
    devicePixelRatio: 1,
    devicePixels: undefined,
  };
  const sizeOf = (width: number, height: number, exact?: ResizeObserverSize): Size =>
    owned || width || height
      ? {
          width,
          height,
          devicePixelRatio: view.devicePixelRatio * (canvas.currentCSSZoom ?? 1),
          devicePixels: exact && [exact.inlineSize, exact.blockSize],
        }
      : unplaced;
  const sizes = new view.ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) =>
    onChange(sizeOf(contentRect.width, contentRect.height, devicePixelContentBoxSize?.[0])),
  );
  onAbort(signal, () => {
    intersections.disconnect();
    sizes.disconnect();
  });

  // Safari has no such box, and throws if asked for it.
  const exact = 'devicePixelContentBoxSize' in view.ResizeObserverEntry.prototype;
  // A new ratio may leave the observed box as it is. Each query holds for one ratio only.
  const watchSize = (): void => {
    sizes.disconnect();
    sizes.observe(canvas, { box: exact ? 'device-pixel-content-box' : 'content-box' });
    const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    query.addEventListener('change', watchSize, { once: true, signal });
  };
  watchSize();

  const reduced = view.matchMedia('(prefers-reduced-motion: reduce)');
  reduced.addEventListener('change', () => onChange({ prefersReducedMotion: reduced.matches }), {
    signal,
  });

  const followPointer = ({ clientX, clientY }: PointerEvent): void => {
    if (!options().pointer || !inViewport) return;
    const box = canvas.getBoundingClientRect();
    const signed = (share: number): number => Math.max(-1, Math.min(2 * share - 1, 1)) || 0;
    const x = signed((clientX - box.left) / box.width);
    onChange({ pointer: [x, -signed((clientY - box.top) / box.height)] });
  };
  view.addEventListener('pointermove', followPointer, passive);
  const followScroll = (): void => {
    if (followsScroll(options())) onChange(scrollAround(canvas));
  };
  view.addEventListener('scroll', followScroll, passive);

  return {
    ...sizeOf(canvas.clientWidth, canvas.clientHeight),
    ...presence(),
    prefersReducedMotion: reduced.matches,
    pointer: [0, 0],
    ...scrollAround(canvas),
  };
}
