// Walks a page as it is drawn: into open shadow roots, and through their slots.

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

export function childrenOf(element: Element): Node[] {
  const assigned = (element as Partial<HTMLSlotElement>).assignedNodes?.() ?? [];
  return assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

export const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

/** The root of the page first, and the element itself last. */
export function pathTo(element: Element): Element[] {
  const parent = parentOf(element);
  return [...(parent ? pathTo(parent) : []), element];
}
