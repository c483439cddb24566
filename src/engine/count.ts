import { MAX_COUNT } from '../options/table.js';
import type { ResolvedOptions } from '../options/table.js';
import { isSoftware } from '../gl/identify.js';

/** Where `auto` starts on a software renderer, whose cores the page needs too. */
const SOFTWARE_STARS = 12_000;
const SOFTWARE_STREAKS = 3000;
/** In a million CSS pixels. Shedding further would empty the sky and save next to nothing. */
const FEWEST_STARS = 3000;
const FEWEST_STREAKS = 1000;
/** A dense preset is no longer itself with less than this share of its stars. */
const LEAST_SHARE = 1 / 32;

/** The count that the options ask for on a canvas of this many CSS pixels. */
export function wantedCount({ count, density }: ResolvedOptions, area: number): number {
  return count === 'auto' ? Math.min(Math.round((density * area) / 1e6), MAX_COUNT) : count;
}

/** The count to draw, given the share that the governor allows. A numeric count is never cut. */
export function affordableCount(
  options: ResolvedOptions,
  area: number,
  renderer: string,
  still: boolean,
  share: number,
): number {
  const wanted = wantedCount(options, area);
  if (options.count !== 'auto') return wanted;
  // A still sky is drawn once, so it can afford more.
  const softwareStars = (options.trail ? SOFTWARE_STREAKS : SOFTWARE_STARS) * (still ? 5 : 1);
  const most = isSoftware(renderer) ? Math.min(wanted, softwareStars) : wanted;
  const fewest = Math.max(
    ((options.trail ? FEWEST_STREAKS : FEWEST_STARS) * area) / 1e6,
    wanted * LEAST_SHARE,
  );
  return Math.round(still ? most : Math.max(most * share, Math.min(most, fewest)));
}
