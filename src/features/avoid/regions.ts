import { onAbort, windowOf } from '../../embed/styles.js';
import { MAX_REGIONS } from './options.js';
import type { Regions } from './options.js';

/** In CSS pixels. Content this far outside the canvas may still reach it with its soft edge. */
const REACH = 200;
/** After a change, the regions are measured until they have stood still for this many frames. */
const SETTLING_FRAMES = 3;
/** What can move content with no change to the DOM or to its size. */
const EVENTS = [
  'load',
  'toggle',
  'transitionstart',
  'transitionend',
  'animationstart',
  'animationend',
];
/** `element.animate()` fires no event on the page, so running animations are looked for this often. */
const ANIMATION_POLL_MS = 250;

/** The boxes that have been measured in one animation frame, which all fields share. */
let measured = new WeakMap<Element, DOMRect>();
let measuredAt: unknown;

/** `moment` is the same for all that measure in one frame, and is left out between frames. */
function regionsOf(elements: Element[], canvas: HTMLCanvasElement, moment: unknown = {}): Regions {
  if (measuredAt !== (measuredAt = moment)) measured = new WeakMap();
  const sky = canvas.getBoundingClientRect();
  const scale = sky.width / canvas.offsetWidth || 1;
  const boxes = elements
    .map((element) => {
      if (!measured.has(element)) measured.set(element, element.getBoundingClientRect());
      return measured.get(element) as DOMRect;
    })
    .filter(
      (box) =>
        box.width * box.height &&
        Math.max(
          box.left - sky.right,
          sky.left - box.right,
          box.top - sky.bottom,
          sky.top - box.bottom,
        ) < REACH,
    );
  // Past the limit, neighbours in the document share one region that covers them all.
  const share = Math.ceil(boxes.length / MAX_REGIONS);
  const regions = [];
  while (boxes.length) {
    const group = boxes.splice(0, share);
    const sides = (side: 'left' | 'top' | 'right' | 'bottom'): number[] =>
      group.map((box) => box[side]);
    const [left, top] = [Math.min(...sides('left')), Math.min(...sides('top'))];
    const [right, bottom] = [Math.max(...sides('right')), Math.max(...sides('bottom'))];
    regions.push(left - sky.left, top - sky.top, right - left, bottom - top);
  }
  return regions.map((length) => Math.round(length / scale));
}

/** Reports where the content that matches is: now and, until the signal aborts, whenever it moves. */
export function followRegions(
  selector: string,
  target: Element,
  canvas: HTMLCanvasElement,
  onChange: (regions: Regions) => void,
  signal: AbortSignal,
): void {
  const view = windowOf(canvas);
  const root = target.getRootNode() as Document | ShadowRoot;
  let matches: Element[] = [];
  let watched = new Set<Element>();
  let reported: string | undefined;
  let framesLeft = 0;
  let request = 0;

  /** Whether a match, or anything around one, is being moved by an animation. */
  const animating = (): boolean =>
    !!root.getAnimations?.().some(({ playState, effect }) => {
      const animated = playState === 'running' && (effect as KeyframeEffect);
      return (
        animated &&
        /"(trans|scale|rotate|top|left|right|bottom|inset|margin|offset[DP])/.test(
          JSON.stringify(animated.getKeyframes()),
        ) &&
        matches.some((match) => animated.target?.contains(match))
      );
    });

  function measure(moment?: unknown): void {
    matches = [...root.querySelectorAll(selector)];
    const next = new Set([...matches, canvas, view.document.documentElement]);
    for (const element of watched) if (!next.has(element)) sizes.unobserve(element);
    for (const element of next)
      if (!watched.has(element)) sizes.observe(element, { box: 'border-box' });
    watched = next;
    const regions = regionsOf(matches, canvas, moment);
    if (reported === String(regions)) return;
    reported = String(regions);
    framesLeft = SETTLING_FRAMES;
    onChange(regions);
  }

  function follow(now: number): void {
    request = --framesLeft > 0 || animating() ? view.requestAnimationFrame(follow) : 0;
    measure(now);
  }

  // However many changes come, they cost one measurement a frame.
  function wake(): void {
    framesLeft = SETTLING_FRAMES;
    request ||= view.requestAnimationFrame(follow);
  }

  const sizes = new view.ResizeObserver(wake);
  const changes = new MutationObserver(wake);
  changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  const listening = { capture: true, passive: true, signal };
  for (const type of EVENTS) root.addEventListener(type, wake, listening);
  view.addEventListener('resize', wake, listening);
  const poll = view.setInterval(() => request || (animating() && wake()), ANIMATION_POLL_MS);
  // A scroll is measured at once, in place of this frame's turn, so that the frame which shows it matches.
  function onScroll(event: Event): void {
    measure(event);
    framesLeft = SETTLING_FRAMES;
    view.cancelAnimationFrame(request);
    request = view.requestAnimationFrame(() => ((request = 0), wake()));
  }
  // A pane's scroll does not leave its shadow root.
  const scopes = root === view.document ? [view] : [view, root];
  for (const scope of scopes) scope.addEventListener('scroll', onScroll, listening);
  onAbort(signal, () => {
    sizes.disconnect();
    changes.disconnect();
    view.clearInterval(poll);
    view.cancelAnimationFrame(request);
  });
  wake();
  measure();
}
