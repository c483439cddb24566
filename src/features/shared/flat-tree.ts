// Walks a page as it is drawn: into open shadow roots, and through their slots.
import { ancestorsOf } from '../../contract/page.js';

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

/** What this library adds to a page. */
const OWN_PARTS = 'starfield-layer, .starfield-button';

export function childrenOf(element: Element): Node[] {
  const assigned = (element as Partial<HTMLSlotElement>).assignedNodes?.() ?? [];
  const children = assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
  return children.filter((child) => !(isElement(child) && child.matches(OWN_PARTS)));
}

/** The root of the page first, and the element itself last. */
export const pathTo = (element: Element): Element[] => ancestorsOf(element).reverse();
