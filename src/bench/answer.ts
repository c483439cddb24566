// A result has one answer. Everything that shows or saves it reads it from here.
import type { BenchmarkResult, OnScreenCheck } from './result.js';
import { largestThatFits } from './search.js';

/** On screen, a count holds if it drops no more than one frame in twenty, as in the search. */
export const HOLDS = 0.95;

/** The most stars that hold: 0 if none do, null if the search failed. A check on screen overrules the search. */
export const answerOf = (result: BenchmarkResult): number | null =>
  result.visible ? result.visible.count : result.maxStars;

/** The rate that a check on screen could confirm: `fps`, or a slower display's own. */
export function shownFpsOf({ fps, visible }: BenchmarkResult): number | undefined {
  if (!visible) return undefined;
  return visible.displayFps < HOLDS * fps ? Number(visible.displayFps.toPrecision(2)) : fps;
}

/** What the search found, before any check on screen. */
export const offScreenAnswerOf = (result: BenchmarkResult): number | null =>
  result.offScreenStars ?? result.maxStars;

/** The result after a check on screen. `maxStars` follows it, for programs that read only that. */
export const withCheck = (result: BenchmarkResult, visible: OnScreenCheck): BenchmarkResult => ({
  ...result,
  maxStars: visible.count,
  offScreenStars: offScreenAnswerOf(result) ?? undefined,
  visible,
});

/** A sentence for each answer in a file that the file's own measurements do not support. */
export function contradictionsIn(result: BenchmarkResult): string[] {
  const { rows, search, fps, maxStars, offScreenStars, visible } = result;
  const found: string[] = [];
  const compare = (field: string, stated: number | null, source: string, given: number): void => {
    if (stated === null || stated === given) return;
    found.push(`This result contradicts itself: ${field} is ${stated}, but ${source} ${given}.`);
  };
  const fitting = largestThatFits([...rows, ...search], 1000 / fps);
  if (offScreenStars === undefined) compare('maxStars', maxStars, 'its rows give', fitting);
  else {
    compare('offScreenStars', offScreenStars, 'its rows give', fitting);
    compare('maxStars', maxStars, 'visible.count is', visible?.count ?? offScreenStars);
  }
  if (visible?.count) {
    compare('visible.count', visible.count, 'its trials give', visible.trials.at(-1)?.count ?? 0);
  }
  return found;
}
