export type Styles = Record<string, string>;

/** The styles that fields have set on one of the page's elements. */
interface Loan {
  users: number;
  /** The latest comes first. */
  restores: (() => void)[];
}

const loans = new WeakMap<HTMLElement, Loan>();

export const onAbort = (signal: AbortSignal, undo: () => void): void =>
  signal.addEventListener('abort', undo, { once: true });

/** The window that an element is in, which may be a frame's and not this script's. */
export const windowOf = (node: Node): typeof window => node.ownerDocument?.defaultView ?? window;

/** Through the CSSOM, which a content security policy allows. */
export function setStyles(element: HTMLElement, styles: Styles, priority?: 'important'): void {
  for (const [name, value] of Object.entries(styles)) {
    element.style.setProperty(name, value, priority);
  }
}

/** A constructed sheet, because a content security policy may forbid a `<style>`. */
export function setSheet(root: ShadowRoot, css: string): void {
  const sheet = new (windowOf(root).CSSStyleSheet)();
  // jsdom's sheets cannot be constructed from text.
  sheet.replaceSync?.(css);
  root.adoptedStyleSheets = [sheet];
}

/** Sets the styles that have a value, and gives the function that puts back what was there. */
function override(element: HTMLElement, styles: Styles): () => void {
  const { style } = element;
  const attribute = element.getAttribute('style');
  const { cssText } = style;
  const needed = Object.entries(styles).filter(([, value]) => value);
  const before = needed.map(([name]) => ({
    name,
    value: style.getPropertyValue(name),
    priority: style.getPropertyPriority(name),
  }));
  setStyles(element, Object.fromEntries(needed), 'important');
  return () => {
    for (const { name, value, priority } of before) {
      // A value that the page has set since is the page's.
      if (style.getPropertyPriority(name)) style.setProperty(name, value, priority);
    }
    if (style.cssText !== cssText || element.getAttribute('style') === attribute) return;
    // Nothing else has changed, so the attribute is restored exactly as it was written.
    if (attribute === null) element.removeAttribute('style');
    else element.setAttribute('style', attribute);
  };
}

/**
 * Styles one of the page's elements until every field that borrows it has called the result.
 * An empty value leaves its property alone.
 */
export function borrowStyles(element: HTMLElement, styles: Styles): () => void {
  const loan = loans.get(element) ?? { users: 0, restores: [] };
  loans.set(element, loan);
  loan.users++;
  loan.restores.unshift(override(element, styles));
  return () => {
    loan.users--;
    if (loan.users > 0) return;
    for (const restore of loan.restores.splice(0)) restore();
  };
}
