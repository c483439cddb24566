import { quote } from '../options/suggest.js';
import type { Target } from './mount.js';

/** Where an element is kept in a jQuery object or a list, and in a ref of React, Vue or Angular. */
const HOLDERS = ['0', 'current', 'value', '$el', 'nativeElement'];

const HOLDS_NO_CANVAS = 'img,video,iframe,input,textarea,select,svg,svg :not(foreignObject *)';

/** By shape and not by class, because an element in another frame has other classes. */
const isElement = (value: unknown): value is HTMLElement =>
  (value as Node | null | undefined)?.nodeType === Node.ELEMENT_NODE;

function select(selector: string): Element | null {
  try {
    return document.querySelector(selector);
  } catch {
    return null;
  }
}

/** Says what was passed, and what to pass instead where that can be told. */
function describeMistake(target: unknown): string {
  if (typeof target === 'string' && document.readyState === 'loading') {
    return `${quote(target)}. The page is still loading, so put the script after that element.`;
  }
  if (typeof target !== 'object' || !target) return `${quote(target)}.`;
  const key = HOLDERS.find((name) => isElement(Reflect.get(target, name)));
  if (key === '0') return 'a list of elements. Pass one of them, as target[0].';
  if (key) return `an object that holds one. Pass target.${key}.`;
  if (Symbol.iterator in target) return 'a list with no element in it. Pass one element.';
  return `${quote(target)}. For the whole page, pass "body". Options go second.`;
}

/** Gives the root element when the target is the whole page. */
export function findTarget(target: Target): HTMLElement {
  // `null` is nearly always a failed lookup, so it does not mean the page.
  if (target === undefined || target === 'body') return document.documentElement;
  const found = typeof target === 'string' ? select(target) : target;
  if (!isElement(found)) {
    throw new TypeError(
      `target must be an element, or a selector that matches one; got ${describeMistake(target)}`,
    );
  }
  if (found.matches(HOLDS_NO_CANVAS)) {
    throw new TypeError(
      `target must be able to hold a canvas; got <${found.localName}>. Pass a block around it.`,
    );
  }
  return found;
}
