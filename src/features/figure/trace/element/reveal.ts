// A page hides its element with a rule on `data-starry`. This looks under that rule.
import { pathTo } from '../../../shared/flat-tree.js';

const STARRY = 'data-starry';

/** Whether two animations are the same rule of CSS at work on the same element. */
function areAlike(one: Animation, other: Animation): boolean {
  const nameOf = (animation: Partial<CSSTransition & CSSAnimation>): string | undefined =>
    animation.transitionProperty ?? animation.animationName;
  const targetOf = ({ effect }: Animation): unknown => (effect as KeyframeEffect | null)?.target;
  return nameOf(one) === nameOf(other) && targetOf(one) === targetOf(other);
}

/** Gives every animation that is not in `known` the time that `timeOf` says, or else its end. */
function skipNew(
  element: Element,
  known: Set<Animation>,
  timeOf?: (animation: Animation) => Animation['currentTime'] | undefined,
): void {
  const started = element.getAnimations({ subtree: true }).filter((one) => !known.has(one));
  for (const animation of started) {
    known.add(animation);
    const end = Number(animation.effect?.getComputedTiming().endTime);
    animation.currentTime = timeOf?.(animation) ?? (Number.isFinite(end) ? end : 0);
  }
  // An inherited colour that has jumped starts the transitions of the children.
  if (started.length) skipNew(element, known, timeOf);
}

/** Runs `read` on the element as it looks with no stars. Nothing is painted meanwhile, and a fade goes on. */
export function whileRevealed<Result>(element: Element, read: () => Result): Result {
  const value = element.getAttribute(STARRY);
  if (value === null) return read();
  const running = element.getAnimations({ subtree: true });
  const times = running.map(({ currentTime }) => currentTime);
  const known = new Set(running);
  element.removeAttribute(STARRY);
  try {
    skipNew(element, known);
    return read();
  } finally {
    element.setAttribute(STARRY, value);
    skipNew(
      element,
      known,
      (animation) => times[running.findIndex((old) => areAlike(old, animation))],
    );
  }
}

/**
 * A text that changes when the colour under the rule may have, as with a change of theme.
 * Looking under the rule wakes the page's observers, so it is done only then.
 */
export function themeOf(element: Element): string {
  if (!element.hasAttribute(STARRY)) return '';
  const attributes = pathTo(element)
    .flatMap((ancestor) => [...ancestor.attributes])
    // Scripts move things through `style` on every frame.
    .flatMap(({ name, value }) =>
      name === 'style' ? (value.match(/(--|color)[^;]*/g) ?? []) : name + value,
    );
  return [innerWidth, matchMedia('(prefers-color-scheme: dark)').matches, ...attributes].join();
}
