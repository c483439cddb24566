/** How far the target has scrolled, from 0 to 1, or else the nearest pane around it, or the page. */
export function scrolledShare(target: HTMLElement): number {
  const { body, scrollingElement } = target.ownerDocument;
  const scrolls = (node: Element): boolean =>
    node.scrollHeight > node.clientHeight &&
    // The body's `overflow` usually goes to the page, and then the body itself never scrolls.
    (node === body ? !!node.scrollTop : /auto|scroll/.test(getComputedStyle(node).overflowY));
  let node: Node | undefined = target;
  while (node && !scrolls(node as Element)) node = node.parentNode ?? (node as ShadowRoot).host;
  const { scrollTop, scrollHeight, clientHeight } = (node ?? scrollingElement ?? body) as Element;
  // A rubber band scrolls past both ends.
  return Math.min(Math.max(scrollTop / (scrollHeight - clientHeight), 0), 1) || 0;
}
