import { insertLayer } from './layer.js';
import { borrowStyles, onAbort, setStyles, windowOf } from './styles.js';

/** Whether making this static container positioned would move it, or anything in it. */
function mustStayStatic(container: HTMLElement): boolean {
  const anchoredOutside = (child: HTMLElement): boolean =>
    getComputedStyle(child).position === 'absolute' &&
    !!child.offsetParent &&
    !container.contains(child.offsetParent);
  return (
    /[1-9]/.test(getComputedStyle(container).inset) ||
    [...container.querySelectorAll<HTMLElement>('*')].some(anchoredOutside)
  );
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
  /** True where the container cannot anchor the canvas, which is then placed at the start of the container's flow. */
  let inFlow = false;
  let scrolled = false;

  function align(): void {
    // A container that scrolls would carry the canvas away with its content.
    let [x, y] = [container.scrollLeft, container.scrollTop];
    if (inFlow) {
      // Whatever comes before the canvas, such as a `::before`, pushes it down.
      const comparable = canvas.offsetParent === container.offsetParent;
      [x, y] = [0, comparable ? container.offsetTop + container.clientTop - canvas.offsetTop : 0];
    }
    shift(`${x}px ${y}px`);
  }

  function shift(translate: string): void {
    const buttons = container.shadowRoot?.querySelectorAll('starfield-layer,.starfield-button');
    for (const part of [layer.host, ...(buttons ?? [])])
      setStyles(part as HTMLElement, { translate });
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
    inFlow = unpositioned && (staysStatic ??= mustStayStatic(container));
    // Isolation puts the canvas over the container's background and under all of its content.
    giveBack = borrowStyles(container, {
      isolation: unpositioned || style.isolation !== 'isolate' ? 'isolate' : '',
      position: unpositioned && !inFlow ? 'relative' : '',
    });
    setStyles(canvas, {
      translate: 'inherit',
      inset: inFlow ? 'auto' : '0 auto auto 0',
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
