// The way down into the galaxy, for the wheel and a pinch.
import { clamp } from '../../options/clamp.js';
import type { Options, Point, ResolvedOptions } from '../../options/table.js';
import { round } from './numbers.js';

const NEAREST = 0.001;
const FARTHEST = 20;
/** The dive is fourteen halvings long, so a gesture counts for more here than it does for a zoom. */
const HALVINGS_A_DOUBLING = 2;
/** A place in an arm. At the galaxy's centre there would be nothing to see but the bulge's glare. */
const ARM: Point = [0, -0.55];
/** The camera turns from the centre to that place between these distances. */
const LEAVES_CENTRE = 2.4;
const REACHES_ARM = 0.6;
/** Between these it levels out, to this share of its pitch, so that the disc ends up as a Milky Way. */
const STARTS_LEVELLING = 0.3;
const LEVEL = 0.005;
const LEVEL_PITCH = 0.2;

/** How far a distance is between two others, by ratio, from 0 to 1. */
const shareOfWay = (distance: number, from: number, to: number): number =>
  clamp(Math.log(distance / from) / Math.log(to / from), 0, 1);

const pitchScaleAt = (distance: number): number =>
  LEVEL_PITCH ** shareOfWay(distance, STARTS_LEVELLING, LEVEL);

function pivotAt(distance: number): Point {
  const way = shareOfWay(distance, LEAVES_CENTRE, REACHES_ARM);
  return [round(ARM[0] * way, 3), round(ARM[1] * way, 3)];
}

/** The patch for a gesture that would double a zoom so many times. A pivot of the user's own stays. */
export function diveBy({ distance, pivot, pitch }: ResolvedOptions, doublings: number): Options {
  const wanted = distance / 2 ** (HALVINGS_A_DOUBLING * doublings);
  // A distance that was typed past either end is not pulled back to it.
  const allowed = clamp(wanted, Math.min(NEAREST, distance), Math.max(FARTHEST, distance));
  const next = Number(allowed.toPrecision(4));
  const patch: Options = { distance: next };
  if (String(pivot) === String(pivotAt(distance))) {
    patch.pivot = next < LEAVES_CENTRE ? pivotAt(next) : undefined;
  }
  const levelled = (pitch * pitchScaleAt(next)) / pitchScaleAt(distance);
  if (Math.abs(levelled - pitch) > 1e-6 && Math.abs(levelled) <= 90) {
    patch.pitch = round(levelled, 2);
  }
  return patch;
}
