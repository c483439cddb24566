import type { Point } from '../options/table.js';

/** The pointer covers 63% of its way in this time. */
const POINTER_SECONDS = 0.25;
/** The same for a flight driven by scrolling. It is long enough to smooth out a wheel's steps. */
const SCROLL_SECONDS = 0.16;

/** The pointer's place after this time. It arrives exactly, as the same object, so that the sky can go idle. */
export function followPointer(at: Point, target: Point, elapsed: number): Point {
  if (at === target) return at;
  const kept = Math.exp(-elapsed / POINTER_SECONDS);
  const x = (at[0] - target[0]) * kept;
  const y = (at[1] - target[1]) * kept;
  return Math.hypot(x, y) < 1e-3 ? target : [target[0] + x, target[1] + y];
}

/** The same for the viewport heights scrolled, each of which is worth `travel` seconds. */
export function followScroll(at: number, target: number, travel: number, elapsed: number): number {
  const behind = (target - at) * Math.exp(-elapsed / SCROLL_SECONDS);
  return Math.abs(behind * travel) < 1e-4 ? target : target - behind;
}

/** What scrolling adds to `speed`, while the sky is still this many viewport heights behind. */
export const scrollSpeed = (behind: number, travel: number): number =>
  (behind * travel) / SCROLL_SECONDS;
