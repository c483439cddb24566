import { wantedCount } from '../engine/count.js';
import { resolveOptions } from '../options/resolve.js';
import { MAX_COUNT, optionTable, presets } from '../options/table.js';
import type { Options } from '../options/table.js';
import { answerOf } from './answer.js';
import { changesOf, formatCount } from './format.js';
import type { BenchmarkResult } from './result.js';

export interface Advice {
  /** The most stars that hold the frame rate at the size that was measured. */
  count: number;
  /** The highest `density` that gives no more than that many there. */
  density: number;
  /** Whether the design, with its own `count` or `density`, is within that ceiling. */
  holds: boolean;
  /** The same in words. */
  summary: string;
  /** The call of `createStarfield` that draws the design: as it is if it holds, or else thinned. */
  code: string;
}

/** Says why a run by one draw path gives no advice. It is empty for any other run. */
export const pathCaution = ({ path }: Pick<BenchmarkResult, 'path'>): string =>
  path === 'both'
    ? ''
    : `This run draws by ${path} alone, which a page does not do, so it gives no advice. ` +
      'Draw by both to get a count for your page.';

const designOf = ({ preset, options }: BenchmarkResult): Options => ({ preset, ...options });

/** The stars that the design asks for at the size that was measured. */
const designCount = (result: BenchmarkResult): number =>
  wantedCount(resolveOptions(designOf(result)), result.width * result.height);

/** The density that gives this count at the size that was measured, were `density` unlimited. */
function densityFor(count: number, { width, height }: BenchmarkResult): number {
  const exact = (1e6 * count) / (width * height);
  // The search is good to a tenth, so a third digit would be noise.
  const unit = 10 ** Math.max(Math.floor(Math.log10(exact)) - 1, 0);
  return Math.floor(exact / unit) * unit;
}

const isSettable = (density: number): boolean => density > 0 && density <= optionTable.density.max;

/** The design as it is if it holds with this many stars, or else thinned to that many. */
export function advisedOptions(result: BenchmarkResult, count: number): Options {
  if (designCount(result) <= count) return designOf(result);
  const look = { preset: result.preset, ...Object.fromEntries(changesOf(result.options)) };
  const density = densityFor(count, result);
  if (!isSettable(density)) return { ...look, count };
  // A preset's own count would overrule the density.
  const hasCount = presets[result.preset]?.count !== undefined;
  return hasCount ? { ...look, count: 'auto', density } : { ...look, density };
}

function describeCeiling(count: number, density: number): string {
  const most = count === MAX_COUNT ? ' (the most that a field draws)' : '';
  const stars = `The ceiling is ${formatCount(count)} stars${most}`;
  if (isSettable(density)) return `${stars}, or a density of ${formatCount(density)}.`;
  const range = `from 1 to ${formatCount(optionTable.density.max)}`;
  return `${stars}. Only count can ask for that, since density goes ${range}.`;
}

/** What to set. It is undefined if no count held, or if one draw path was measured alone. */
export function recommend(result: BenchmarkResult): Advice | undefined {
  const count = answerOf(result);
  if (!count || pathCaution(result)) return undefined;
  const density = densityFor(count, result);
  const wanted = designCount(result);
  const holds = wanted <= count;
  const verdict = holds
    ? `The design holds as it is, with ${formatCount(wanted)} stars.`
    : `The design's ${formatCount(wanted)} stars are too many, so the code has fewer.`;
  const pairs = Object.entries(advisedOptions(result, count)).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  return {
    count,
    density: Math.min(density, optionTable.density.max),
    holds,
    summary: `${verdict} ${describeCeiling(count, density)}`,
    code: `createStarfield("body", { ${pairs.join(', ')} });`,
  };
}
