import { borrowStyles, onAbort, setStyles } from './styles.js';

/** Whether making this static container positioned would move it, or anything in it. */
function mustStayStatic(container: HTMLElement): boolean {
  const { top, right, bottom, left } = getComputedStyle(container);
  const anchoredOutside = (child: HTMLElement): boolean =>
    getComputedStyle(child).position === 'absolute' &&
    !!child.offsetParent &&
    !container.contains(child.offsetParent);
  return (
    [top, right, bottom, left].some((offset) => parseFloat(offset)) ||
    [...container.querySelectorAll<HTMLElement>('*')].some(anchoredOutside)
  );
}

/** Keeps the canvas over the container's padding box, behind its content. */
export function mountInside(
  container: HTMLElement,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): void {
  let giveBack: (() => void) | undefined;
  let staysStatic: boolean | undefined;
  /** True where the canvas cannot be anchored to the container, and is placed by measuring. */
  let measured = false;
  let [shiftX, shiftY] = [0, 0];

  function align(): void {
    if (measured) {
      const [box, at] = [container.getBoundingClientRect(), canvas.getBoundingClientRect()];
      shiftX += box.left + container.clientLeft - at.left;
      shiftY += box.top + container.clientTop - at.top;
    } else {
      // A container that scrolls would carry the canvas away with its content.
      [shiftX, shiftY] = [container.scrollLeft, container.scrollTop];
    }
    setStyles(canvas, { translate: `${shiftX}px ${shiftY}px` });
  }

  // Run again on each change, since a media query or a class may give the container a position.
  function place(): void {
    // A detached element has no computed style yet.
    if (!container.isConnected) return;
    giveBack?.();
    const unpositioned = getComputedStyle(container).position === 'static';
    measured = unpositioned && (staysStatic ??= mustStayStatic(container));
    const position = unpositioned && !measured && { position: 'relative' };
    // Isolation puts the canvas over the container's background and under all of its content.
    giveBack = borrowStyles(container, { isolation: 'isolate', ...position });
    // With no offsets, a measured canvas follows the container wherever the page's flow takes it.
    const [width, height] = [container.clientWidth, container.clientHeight].map((side) =>
      measured ? `${side}px` : '100%',
    );
    setStyles(canvas, {
      width,
      height,
      top: measured ? 'auto' : '0',
      left: measured ? 'auto' : '0',
    });
    restore();
    align();
  }

  // Last, so that first-child and nth-child rules hold; and again if the page replaces the content.
  function restore(): void {
    if (!canvas.parentNode) (container.shadowRoot ?? container).append(canvas);
  }

  setStyles(canvas, { 'border-radius': 'inherit', overflow: 'clip' });
  place();
  const sizes = new ResizeObserver(place);
  const changes = new MutationObserver((records) =>
    // Some frameworks rewrite the whole style attribute.
    records.some((record) => record.attributeName === 'class') || !container.style.isolation
      ? place()
      : restore(),
  );
  sizes.observe(container, { box: 'border-box' });
  changes.observe(container, { attributeFilter: ['class', 'style'], childList: true });
  container.addEventListener('scroll', align, { passive: true, signal });
  onAbort(signal, () => {
    sizes.disconnect();
    changes.disconnect();
    giveBack?.();
  });
}
