import type { NumberSpec } from '../../../options/table.js';

type Range = Pick<NumberSpec, 'min' | 'max' | 'whole'>;

const ROUND_NUMBERS = [1, 1.1, 1.2, 1.4, 1.6, 1.8, 2, 2.2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9];
const DEGREES = [90, 180, 360];

function evenStops(min: number, max: number, perUnit: number): number[] {
  return Array.from(
    { length: Math.round((max - min) * perUnit) + 1 },
    (_, at) => Math.round(min * perUnit + at) / perUnit,
  );
}

function risingStops(first: number, last: number): number[] {
  const stops = [first];
  for (let power = Math.floor(Math.log10(first)); 10 ** power < last; power++) {
    const decade = ROUND_NUMBERS.map((digits) => Number(`${digits}e${power}`));
    stops.push(...decade.filter((stop) => stop > first && stop < last));
  }
  return [...stops, last];
}

/** The stop that is nearest to zero, on a slider whose stops rise by ratios. */
function finestStop({ min, max, whole }: Range): number {
  if (whole) return min ? 100 : 10;
  return max > 100 ? 1 : 0.05;
}

/** The values that a slider stops at: round ones over the whole range, and closer near zero. */
export function stopsFor(range: Range): number[] {
  const { min, max, whole } = range;
  if (max <= 1.2) return evenStops(min, max, 100);
  if (min < 0 && DEGREES.includes(max)) return evenStops(min, max, 1);
  const finest = finestStop(range);
  if (min > 0) return risingStops(whole ? Math.max(min, finest) : min, max);
  const below = min < 0 ? risingStops(finest, -min).map((stop) => -stop) : [];
  return [...below.reverse(), 0, ...risingStops(finest, max)];
}

/** About a hundred even stops at round values, over a range that may be of any size. */
export function stopsBetween(min: number, max: number, whole: boolean): number[] {
  const perUnit = 10 ** Math.ceil(Math.log10(50 / (max - min)));
  return evenStops(min, max, whole ? Math.min(perUnit, 1) : perUnit);
}

export function nearestStop(stops: readonly number[], value: number): number {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return distances.indexOf(Math.min(...distances));
}
