// Decides when the page's text must be measured again. A page that holds still is never measured.
import type { PageAccess } from '../../contract/feature.js';
import { onAbort, onScrollAround, windowOf } from '../../contract/page.js';
import { stateOfFonts } from '../shared/fonts.js';
import type { Avoided } from './message.js';
import { backdropsOf } from './paint.js';
import { regionsOf } from './regions.js';
import { createRuler } from './ruler.js';

/** After a change, the text is measured until it has stood still for this many frames. */
const SETTLING_FRAMES = 3;
/** What can move or recolour text with no change to the DOM or to its size. */
const EVENTS = [
  'load',
  'toggle',
  'transitionstart',
  'transitionend',
  'animationstart',
  'animationend',
];
/** No event tells of `element.animate()`, or in Safari of a font, so they are looked for this often. */
const POLL_MS = 250;
const MOVING_PROPERTY =
  /^(trans|scale|rotate|top|left|right|bottom|inset|margin|offset[DP]|opacity)/;

/** Whether a match, or anything around or inside one, is being moved or faded by an animation. */
function isAnimating(root: Document | ShadowRoot, matches: Element[]): boolean {
  return (root.getAnimations?.() ?? []).some(({ playState, effect }) => {
    if (playState !== 'running') return false;
    const { target } = effect as KeyframeEffect;
    const properties = (effect as KeyframeEffect).getKeyframes().flatMap(Object.keys);
    return (
      properties.some((property) => MOVING_PROPERTY.test(property)) &&
      matches.some((match) => target?.contains(match) || match.contains(target))
    );
  });
}

/** Reports the text that matches: now and, until the signal aborts, whenever it moves or changes. */
export function followText(
  selector: string,
  { target, canvas }: PageAccess,
  onChange: (avoided: Avoided) => void,
  signal: AbortSignal,
): void {
  const view = windowOf(canvas);
  const root = target.getRootNode() as Document | ShadowRoot;
  const sizes = new view.ResizeObserver(wake);
  let observed = new Set<Element>();
  let matches: Element[] = [];
  let reported: string | undefined;
  let fonts = stateOfFonts(view.document.fonts);
  let framesLeft = 0;
  let request = 0;

  function observeSizes(elements: Set<Element>): void {
    for (const element of observed) {
      if (!elements.has(element)) sizes.unobserve(element);
    }
    for (const element of elements) {
      if (!observed.has(element)) sizes.observe(element, { box: 'border-box' });
    }
    observed = elements;
  }

  function measure(moment?: unknown): void {
    matches = [...root.querySelectorAll(selector)];
    observeSizes(new Set([...matches, canvas, view.document.documentElement]));
    const ruler = createRuler(moment);
    const avoided = { regions: regionsOf(matches, canvas, ruler), backdrops: backdropsOf(canvas) };
    const description = JSON.stringify(avoided);
    if (description !== reported || ruler.sawFade) framesLeft = SETTLING_FRAMES;
    if (description !== reported) onChange(avoided);
    reported = description;
  }

  function onFrame(now: number): void {
    request = 0;
    framesLeft--;
    measure(now);
    if (framesLeft > 0 || isAnimating(root, matches)) request = view.requestAnimationFrame(onFrame);
  }

  // However many changes come, they cost one measurement a frame.
  function wake(): void {
    framesLeft = SETTLING_FRAMES;
    request ||= view.requestAnimationFrame(onFrame);
  }

  // A scroll is measured at once, in place of this frame's turn, so that the frame which shows it matches.
  function onScroll(event?: Event): void {
    measure(event);
    view.cancelAnimationFrame(request);
    request = view.requestAnimationFrame(() => {
      request = 0;
      wake();
    });
  }

  function onPoll(): void {
    const lastFonts = fonts;
    fonts = stateOfFonts(view.document.fonts);
    if (fonts !== lastFonts || (!request && isAnimating(root, matches))) wake();
  }

  const changes = new MutationObserver(wake);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  const listening = { capture: true, passive: true, signal };
  // A change does not leave its shadow root, and a theme is set outside it.
  for (const scope of new Set([root, view.document])) {
    changes.observe(scope, everything);
    for (const type of EVENTS) scope.addEventListener(type, wake, listening);
  }
  onScrollAround(target, onScroll, signal);
  view.addEventListener('resize', wake, listening);
  view.matchMedia?.('(prefers-color-scheme: dark)').addEventListener('change', wake, listening);
  const poll = view.setInterval(onPoll, POLL_MS);
  onAbort(signal, () => {
    sizes.disconnect();
    changes.disconnect();
    view.clearInterval(poll);
    view.cancelAnimationFrame(request);
  });
  wake();
  measure();
}
