import { insertLayer } from './layer.js';
import { borrowStyles, onAbort, setStyles, windowOf } from './styles.js';

/** Whether making this static container positioned would move it, or anything in it. */
function mustStayStatic(container: HTMLElement): boolean {
  const anchoredOutside = (child: HTMLElement): boolean =>
    getComputedStyle(child).position === 'absolute' &&
    child.offsetParent !== null &&
    !container.contains(child.offsetParent);
  const hasOffsets = /[1-9]/.test(getComputedStyle(container).inset);
  return hasOffsets || [...container.querySelectorAll<HTMLElement>('*')].some(anchoredOutside);
}

/** Keeps the canvas over the container's padding box. */
export function mountInside(
  container: HTMLElement,
  layer: ShadowRoot,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): void {
  const style = getComputedStyle(container);
  let giveBack: (() => void) | undefined;
  let staysStatic: boolean | undefined;
  /** Where the container cannot anchor the canvas, the canvas goes at the start of its flow. */
  let inFlow = false;
  let scrolled = false;

  function align(): void {
    // A container that scrolls would carry the canvas away with its content.
    if (!inFlow) return shift(`${container.scrollLeft}px ${container.scrollTop}px`);
    // Whatever comes before the canvas, such as a `::before`, pushes it down.
    const comparable = canvas.offsetParent === container.offsetParent;
    const pushed = comparable ? canvas.offsetTop - container.offsetTop - container.clientTop : 0;
    shift(`0px ${-pushed}px`);
  }

  function shift(translate: string): void {
    const buttons = container.shadowRoot?.querySelectorAll('starfield-layer,.starfield-button');
    for (const part of [layer.host, ...(buttons ?? [])]) {
      setStyles(part as HTMLElement, { translate });
    }
  }

  /** The shifted canvas would keep a pane scrolled past the end of content that has shrunk. */
  function watchContent(): void {
    scrolled = true;
    for (const child of container.children) sizes.observe(child);
  }

  // Run again on each change, since a media query or a class may give the container a position.
  function place(): void {
    insertLayer(layer, container);
    // A detached element has no computed style yet.
    if (!container.isConnected) return;
    giveBack?.();
    const unpositioned = style.position === 'static';
    if (unpositioned) staysStatic ??= mustStayStatic(container);
    inFlow = unpositioned && staysStatic === true;
    // Isolation puts the canvas over the container's background and under all of its content.
    giveBack = borrowStyles(container, {
      isolation: unpositioned || style.isolation !== 'isolate' ? 'isolate' : '',
      position: unpositioned && !inFlow ? 'relative' : '',
    });
    setStyles(canvas, {
      translate: 'inherit',
      inset: inFlow ? 'auto' : '0 auto auto 0',
      // Negative margins take the canvas out over the padding.
      margin: inFlow ? style.padding.replace(/\S+/g, '-$&') : '0',
      width: inFlow ? `${container.clientWidth}px` : '100%',
      height: inFlow ? `${container.clientHeight}px` : '100%',
    });
    if (inFlow && container.lastChild === layer.host) container.prepend(layer.host);
    shift('');
    align();
    changes.takeRecords();
  }

  const sizes = new (windowOf(container).ResizeObserver)(place);
  const changes = new MutationObserver((records) => {
    // Some frameworks rewrite the whole style attribute, or replace all the children.
    const undone = style.isolation !== 'isolate' || !layer.host.parentNode;
    if (scrolled) watchContent();
    if (undone || scrolled || records.some((record) => record.attributeName === 'class')) place();
  });
  insertLayer(layer, container);
  // An element that no slot shows has no computed style.
  if (style.display && !getComputedStyle(layer.host).display) {
    layer.host.remove();
    throw new TypeError('target has a closed shadow root; pass an element inside it.');
  }
  place();
  sizes.observe(container, { box: 'border-box' });
  changes.observe(container, { attributeFilter: ['class', 'style'], childList: true });
  container.addEventListener('scroll', align, { signal });
  container.addEventListener('scroll', watchContent, { once: true, signal });
  onAbort(signal, () => {
    sizes.disconnect();
    changes.disconnect();
    giveBack?.();
  });
}
