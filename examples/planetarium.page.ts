// The page's elements.

export const byId = <Kind extends HTMLElement = HTMLInputElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

export function say(text: string): void {
  byId('status').textContent = text;
}

/** An element that holds plain text, whoever wrote that text. */
export function elementWith(tag: string, text: string): HTMLElement {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}
