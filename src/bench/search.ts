import { MAX_COUNT } from '../options/table.js';
import type { BenchmarkRow } from './result.js';

type Measured = Pick<BenchmarkRow, 'count' | 'p50' | 'p95'>;

const FEWEST_STARS = 100;
/** The search ends once the answer is known to within this factor. */
const CLOSE_ENOUGH = 1.1;

/** Assumes that all the cost grows with the count, which errs on the slow side. */
export function expectedMs(rows: readonly Measured[], count: number): number {
  const below = rows.filter((row) => row.count <= count).sort((a, b) => b.count - a.count)[0];
  return below ? (below.p50 * count) / below.count : 0;
}

export function largestThatFits(rows: readonly Measured[], budgetMs: number): number {
  return Math.max(0, ...rows.filter((row) => row.p95 <= budgetMs).map((row) => row.count));
}

/** The count to try next, or undefined when the search is over. */
export function nextCount(rows: readonly Measured[], budgetMs: number): number | undefined {
  const fits = largestThatFits(rows, budgetMs);
  const over = Math.min(...rows.map((row) => row.count).filter((count) => count > fits));
  if (over / fits <= CLOSE_ENOUGH) return undefined;
  let guess = Math.sqrt(fits * over);
  if (!fits) guess = Math.max(over / 5, FEWEST_STARS);
  if (over === Infinity) guess = Math.min(5 * fits, MAX_COUNT);
  const count = Number(guess.toPrecision(2));
  return count > fits && count < over ? count : undefined;
}
