type Styles = Record<string, string>;

interface Loan {
  users: number;
  restore(): void;
}

const loans = new WeakMap<HTMLElement, Loan>();

export const onAbort = (signal: AbortSignal, undo: () => void): void =>
  signal.addEventListener('abort', undo, { once: true });

/** Through the CSSOM, which a content security policy allows, and over the page's own rules. */
export function setStyles(element: HTMLElement, styles: Styles): void {
  for (const [name, value] of Object.entries(styles)) {
    element.style.setProperty(name, value, 'important');
  }
}

function override(element: HTMLElement, styles: Styles): Loan['restore'] {
  const { style } = element;
  const [attribute, { cssText }] = [element.getAttribute('style'), style];
  const before = Object.keys(styles).map((name) => ({
    name,
    value: style.getPropertyValue(name),
    priority: style.getPropertyPriority(name),
  }));
  setStyles(element, styles);
  return () => {
    for (const { name, value, priority } of before) {
      // A value that the page has set since is the page's.
      if (style.getPropertyPriority(name)) style.setProperty(name, value, priority);
    }
    if (style.cssText !== cssText || element.getAttribute('style') === attribute) return;
    // Nothing else has changed, so the markup can be put back to the letter.
    if (attribute === null) element.removeAttribute('style');
    else element.setAttribute('style', attribute);
  };
}

/** Styles one of the page's elements until every field that needs it has called the result. */
export function borrowStyles(element: HTMLElement, styles: Styles): () => void {
  const loan = loans.get(element) ?? { users: 0, restore: override(element, styles) };
  loans.set(element, loan);
  loan.users++;
  return () => {
    if (--loan.users) return;
    loans.delete(element);
    loan.restore();
  };
}
