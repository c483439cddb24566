import type { Page } from '../engine/protocol.js';
import type { ResolvedOptions } from '../options/table.js';

/** The scroll of the page, plus that of any scrolling panes around the canvas. */
export function scrollAround(canvas: HTMLCanvasElement): number {
  let total = scrollY;
  let node: Node | null = canvas;
  while ((node = node.parentNode ?? (node as ShadowRoot).host ?? null)) {
    if (node !== document.scrollingElement) total += (node as Element).scrollTop ?? 0;
  }
  return total;
}

/** Reads the page now, and reports each change to it until the signal is aborted. */
export function watchPage(
  canvas: HTMLCanvasElement,
  options: () => ResolvedOptions,
  onChange: (change: Partial<Page>) => void,
  signal: AbortSignal,
): Page {
  const passive = { passive: true, capture: true, signal };
  let onScreen = true;
  const reportVisible = (): void => onChange({ visible: onScreen && !document.hidden });
  document.addEventListener('visibilitychange', reportVisible, { signal });
  const intersections = new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    reportVisible();
  });
  intersections.observe(canvas);

  const sizes = new ResizeObserver(([{ contentRect }]) => {
    onChange({ width: contentRect.width, height: contentRect.height, devicePixelRatio });
  });
  sizes.observe(canvas);
  signal.addEventListener('abort', () => {
    intersections.disconnect();
    sizes.disconnect();
  });

  // A move to another display changes the ratio and no size. Each query holds for one ratio only.
  const watchRatio = (): void => {
    const changed = (): void => {
      watchRatio();
      onChange({ devicePixelRatio });
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal });
  };
  watchRatio();

  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  calm.addEventListener('change', () => onChange({ prefersReducedMotion: calm.matches }), {
    signal,
  });

  const followPointer = ({ clientX, clientY }: PointerEvent): void => {
    if (!options().pointer || !onScreen) return;
    const box = canvas.getBoundingClientRect();
    const signed = (share: number): number => Math.max(-1, Math.min(2 * share - 1, 1)) || 0;
    const x = signed((clientX - box.left) / box.width);
    onChange({ pointer: [x, -signed((clientY - box.top) / box.height)] });
  };
  addEventListener('pointermove', followPointer, passive);
  const followScroll = (): void => {
    if (options().scroll) onChange({ scrollY: scrollAround(canvas) });
  };
  addEventListener('scroll', followScroll, passive);

  return {
    width: canvas.clientWidth,
    height: canvas.clientHeight,
    devicePixelRatio,
    visible: !document.hidden,
    prefersReducedMotion: calm.matches,
    pointer: [0, 0],
    scrollY: scrollAround(canvas),
  };
}
