import type { Profile } from '../gl/device.js';
import { MAX_COUNT } from '../options/table.js';
import type { ResolvedOptions } from '../options/table.js';

/** A still sky is drawn once, so it may have this many times a device's most. */
const STILL_FACTOR = 5;
/** In a million CSS pixels. Shedding further would empty the sky and save next to nothing. */
const FEWEST_STARS = 3000;
const FEWEST_STREAKS = 1000;
/** A sparse sky may be of large things that cost much each, so any sky can be cut to this share. */
const LEAST_SHARE = 1 / 4;

/** The count that the options ask for on a canvas of this many CSS pixels. */
export function wantedCount({ count, density }: ResolvedOptions, area: number): number {
  return count === 'auto' ? Math.min(Math.round((density * area) / 1e6), MAX_COUNT) : count;
}

/** The count that a device starts from. A numeric count is never cut. */
export function startingCount(
  options: ResolvedOptions,
  area: number,
  { mostStars, mostStreaks }: Profile,
  still: boolean,
): number {
  const wanted = wantedCount(options, area);
  if (options.count !== 'auto') return wanted;
  const most = options.trail ? mostStreaks : mostStars;
  return Math.min(wanted, still ? STILL_FACTOR * most : most);
}

/** Shedding stops at this count. `sparsest` is the count of the sparsest sky that shows. */
export function fewestStars(options: ResolvedOptions, area: number, sparsest: number): number {
  const density = options.trail ? FEWEST_STREAKS : FEWEST_STARS;
  return Math.ceil(Math.min((density * area) / 1e6, LEAST_SHARE * sparsest));
}
