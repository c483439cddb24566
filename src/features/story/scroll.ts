// Turns the page's scrolling into progress.
import { ancestorsOf, onAbort, onScrollAround, windowOf } from '../../contract/page.js';
import { clamp } from '../../contract/sky.js';
import { selectorOf } from './options.js';

function scrolls(element: Element): boolean {
  const { body, documentElement } = element.ownerDocument;
  if (element === documentElement || element.scrollHeight <= element.clientHeight) return false;
  // The body's `overflow` usually goes to the page, and then the body itself never scrolls.
  if (element === body) return element.scrollTop > 0;
  return /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/** A rubber band scrolls past both ends, and what cannot scroll gives NaN. */
const asShare = (done: number, whole: number): number => clamp(done / whole) || 0;

/** How far the target has scrolled, or else the nearest pane around it, or the page. */
function scrolledShare(target: Element): number {
  const { body, scrollingElement } = target.ownerDocument;
  const scroller = ancestorsOf(target).find(scrolls) ?? scrollingElement ?? body;
  return asShare(scroller.scrollTop, scroller.scrollHeight - scroller.clientHeight);
}

/** The top and the height of the view that a section scrolls through: its pane, or the window. */
function viewOf(section: Element): { top: number; height: number } {
  const pane = ancestorsOf(section).slice(1).find(scrolls);
  if (!pane) return { top: 0, height: windowOf(section).innerHeight };
  const { top, height } = pane.getBoundingClientRect();
  const scale = height / (pane as HTMLElement).offsetHeight || 1;
  return { top: top + scale * pane.clientTop, height: scale * pane.clientHeight };
}

/**
 * 0 when the section's top meets the top of the view, and 1 when its bottom meets the bottom. A
 * section that is shorter than the view meets them in the other order, so it too runs as one scrolls down.
 */
function sectionShare(section: Element): number {
  const { top, height } = section.getBoundingClientRect();
  const view = viewOf(section);
  const spare = height - view.height;
  return asShare(view.top - top - Math.min(spare, 0), Math.abs(spare));
}

/**
 * Gives the function that measures `scroll` or `element(…)`, and calls `onChange` whenever that may
 * have changed, until the signal aborts.
 */
export function followScrolling(
  progress: string,
  target: HTMLElement,
  onChange: () => void,
  fail: (message: string) => void,
  signal: AbortSignal,
): () => number {
  const page = target.ownerDocument;
  const selector = selectorOf(progress);
  // A page that grows moves its end, and its sections, with no scrolling.
  const sizes = new (windowOf(target).ResizeObserver)(onChange);
  sizes.observe(page.documentElement);
  onAbort(signal, () => sizes.disconnect());
  onScrollAround(target, onChange, signal);
  windowOf(target).addEventListener('resize', onChange, { signal });
  page.addEventListener('DOMContentLoaded', onChange, { signal });
  if (!selector) return () => scrolledShare(target);

  let section: Element | null = null;
  let reported = false;
  function report(fault: string): null {
    if (!reported) fail(`progress ${progress} ${fault}.`);
    reported = true;
    return null;
  }
  function find(): Element | null {
    try {
      const roots = [target.getRootNode() as ParentNode, page];
      const found = roots.map((root) => root.querySelector(selector as string)).find(Boolean);
      const mayCome = page.readyState === 'loading' || !target.isConnected;
      return found ?? (mayCome ? null : report('matches nothing'));
    } catch {
      return report('is not a valid selector');
    }
  }

  return () => {
    const found = find();
    if (found && found !== section) {
      sizes.observe(found);
      onScrollAround(found, onChange, signal);
    }
    section = found;
    return section ? sectionShare(section) : 0;
  };
}
