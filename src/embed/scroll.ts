import type { Page } from '../engine/protocol.js';
import { onAbort, windowOf } from './styles.js';

/** The element that a node is laid out in: its slot, its parent, or the host of its shadow root. */
const layoutParent = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

/** An element and all that it is laid out in, from the inside out, through slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent = layoutParent(element);
  return parent ? [element, ...ancestorsOf(parent)] : [element];
}

/** Many tags are never defined, so the callback is held weakly. It waits for the first render. */
function afterUpgrade(tag: string, view: Window, callback: WeakRef<() => void>): void {
  if (!tag.includes('-') || view.customElements.get(tag)) return;
  view.customElements.whenDefined(tag).then(
    () => requestAnimationFrame(() => callback.deref()?.()),
    // Some names with a hyphen are reserved.
    () => {},
  );
}

/**
 * Calls the listener when the page or a pane around the element scrolls, until the signal is
 * aborted. It follows the element into a new place, and into a web component that loads later.
 */
export function onScrollAround(element: Element, listener: () => void, signal: AbortSignal): void {
  function listen(): void {
    // A scroll event does not leave its shadow root, so each root needs the listener.
    const roots = ancestorsOf(element).map((ancestor) => ancestor.getRootNode());
    for (const root of new Set([element.ownerDocument, ...roots])) {
      root.addEventListener('scroll', listener, { capture: true, passive: true, signal });
    }
  }
  listen();

  const view = windowOf(element);
  const arrivals = new view.IntersectionObserver(listen);
  arrivals.observe(element);
  onAbort(signal, () => arrivals.disconnect());
  for (const { localName } of ancestorsOf(element)) {
    afterUpgrade(localName, view, new WeakRef(listen));
  }
}

/** The scroll of the page, plus that of any panes around the element. */
export function scrollAround(element: Element): Pick<Page, 'scrollY' | 'scrollScreens'> {
  let scrollY = 0;
  let scrollScreens = 0;
  const { scrollingElement } = element.ownerDocument;
  for (const scroller of new Set([scrollingElement, ...ancestorsOf(element)])) {
    if (!scroller?.scrollTop) continue;
    scrollY += scroller.scrollTop;
    scrollScreens += scroller.scrollTop / (scroller.clientHeight || Infinity);
  }
  return { scrollY, scrollScreens };
}
