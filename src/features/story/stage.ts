// The skies at one place in a story, as a function of the keyframes and the caller's own look.
import type { Sky, Stage } from '../../contract/feature.js';
import {
  clamp,
  dimmed,
  easeAlong,
  linear,
  lookOf,
  mix,
  mixPart,
  partsOf,
  steadyCount,
  withSharedOf,
} from '../../contract/sky.js';
import type { Count, Layout, Look, Parts } from '../../contract/sky.js';
import { locate } from './keyframes.js';
import type { Key } from './keys.js';

/** The unlike skies that are kept ready, shown or not. Each has its own GPU memory. */
const MOST_SKIES = 4;

/** A key as the engine holds it. Like skies have the same layout object, and so share their GPU memory. */
export interface PlacedKey extends Key {
  layout: Layout;
  stars: number;
}

/** The caller's own eased look and count. */
interface Own {
  look: Look;
  count: Count;
}

/** A part that only one side has keeps its value all the way. */
function mixParts(from: Parts, to: Parts, share: number): Parts {
  const mixed = new Map([...from, ...to]);
  for (const [path, start] of from) {
    const end = to.get(path);
    if (end !== undefined) mixed.set(path, mixPart(path, start, end, share));
  }
  return mixed;
}

/** The keys in order of their distance from `progress`. */
const nearestFirst = (keys: PlacedKey[], progress: number): PlacedKey[] =>
  [...keys].sort((a, b) => Math.abs(a.offset - progress) - Math.abs(b.offset - progress));

/** With `stepped`, there is nothing between keyframes: the nearest one is shown. */
export function stageAt(keys: PlacedKey[], own: Own, stepped: boolean): Stage {
  const { progress } = own.look;
  const { index, share: passed } = locate(keys, progress);
  const from = keys[index];
  const to = keys[index + 1] ?? from;
  const eased = stepped ? Math.round(passed) : easeAlong(from.curve, linear)(passed);
  const share = clamp(eased);
  const ownParts = partsOf(own.look);
  const lookWith = (parts: Parts): Look => lookOf([...ownParts, ...parts]);
  const mixed = lookWith(mixParts(from.parts, to.parts, eased));

  function skyOf({ layout }: PlacedKey, look: Look, stars: number): Sky {
    // It reserves memory for the most that it ever needs, so that scrubbing allocates nothing.
    const target = Math.max(...keys.map((key) => (key.layout === layout ? key.stars : 0)));
    const unchanged = stars === target && stars === own.count.target;
    return { layout, look, count: unchanged ? own.count : { ...steadyCount(stars), target } };
  }
  /** A sky of a dissolve keeps its own look. */
  const faded = (key: PlacedKey, gain: number): Sky =>
    skyOf(key, dimmed(withSharedOf(mixed, lookWith(key.parts)), gain), key.stars);

  const skies: Sky[] = [];
  if (from.layout === to.layout) {
    skies.push(skyOf(from, mixed, Math.round(mix(from.stars, to.stars, share))));
  } else {
    if (share > 0) skies.push(faded(to, share));
    if (share < 1) skies.push(faded(from, 1 - share));
  }
  // The painter prepares a sky at brightness 0, and does not draw it.
  for (const key of nearestFirst(keys, progress)) {
    if (skies.length === MOST_SKIES) break;
    if (!skies.some(({ layout }) => layout === key.layout)) skies.push(faded(key, 0));
  }

  const [top, ...others] = skies;
  return {
    ...top,
    others: others.reverse(),
    options: passed < 0.5 ? from.options : to.options,
    between: { from: from.changed, to: to.changed, share },
  };
}
