import { presets } from '../options/table.js';
import { optionTable } from '../options/table.js';
import type { Options } from '../options/table.js';
import { answerOf } from './answer.js';
import { changesOf } from './format.js';
import type { BenchmarkResult } from './result.js';

export interface Advice {
  /** The most stars that hold the frame rate at the size that was measured. */
  count: number;
  /** The `density` that gives no more than that many there, and follows a canvas's size. */
  density: number;
  /** The call of `createStarfield` that draws the design at that density. */
  code: string;
}

/** The design that was measured, with this density in place of its own count. */
export const advisedOptions = (result: BenchmarkResult, density: number): Options => ({
  preset: result.preset,
  ...Object.fromEntries(changesOf(result.options)),
  ...(presets[result.preset]?.count !== undefined && { count: 'auto' }),
  density,
});

/** Says why a run by one draw path gives no advice. It is empty for any other run. */
export const pathCaution = ({ path }: Pick<BenchmarkResult, 'path'>): string =>
  path === 'both'
    ? ''
    : `This run draws by ${path} alone, which a page does not do, so it gives no advice. ` +
      'Draw by both to get a count for your page.';

/** What to set. It is undefined if no count held, or if one draw path was measured alone. */
export function recommend(result: BenchmarkResult): Advice | undefined {
  const count = answerOf(result);
  if (!count || pathCaution(result)) return undefined;
  const exact = Math.min((1e6 * count) / (result.width * result.height), optionTable.density.max);
  // The search is good to a tenth, so a third digit would be noise.
  const unit = 10 ** Math.max(Math.floor(Math.log10(exact)) - 1, 0);
  const density = Math.floor(exact / unit) * unit;
  const pairs = Object.entries(advisedOptions(result, density)).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  return { count, density, code: `createStarfield("body", { ${pairs.join(', ')} });` };
}
