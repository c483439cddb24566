// From the sky to the canvas and back, through the camera of the last frame.
import type { Point } from '../../contract/options.js';
import { inWorld, seenBy } from '../../contract/sky.js';
import { eachStarIn } from './pack.js';
import type { Sight } from './viewer.js';

/** A place on the canvas, in CSS pixels from its top left. */
export interface Projected {
  x: number;
  y: number;
  /** False if it is off the canvas, behind the camera or below the horizon. */
  visible: boolean;
}

/** How far from a star a finger may be, in CSS pixels. */
const PICK_RADIUS = 16;
/** A star with less light than this, in smallest sprites, cannot be seen, and so is not meant. */
const LEAST_LIGHT = 0.02;

/** `way` leads from the eye to the place. */
export function toCanvas(
  { axes, scale, shift, up, width, height }: Sight,
  way: number[],
): Projected {
  const [right, upward, back] = seenBy(axes, way);
  const [x, y] = [right, upward].map((part, at) => (part / Math.abs(back) - shift[at]) / scale[at]);
  const risen = up[0] * way[0] + up[1] * way[1] + up[2] * way[2] >= 0;
  return {
    x: ((1 + x) * width) / 2,
    y: ((1 - y) * height) / 2,
    visible: back < 0 && Math.abs(x) <= 1 && Math.abs(y) <= 1 && risen,
  };
}

/** The nearest star that can be seen wins, and a brighter one counts as nearer. */
export function pickStar(sight: Sight, packed: Float32Array, [x, y]: Point): number {
  const { axes, scale, shift, position, exposure, width, height } = sight;
  const ray = inWorld(axes, [
    ((2 * x) / width - 1) * scale[0] + shift[0],
    (1 - (2 * y) / height) * scale[1] + shift[1],
    -1,
  ]);
  const toward = ray.map((part) => part / Math.hypot(...ray));
  const radiansAPixel = (2 * scale[1]) / height;
  const cosine = Math.cos(Math.min(PICK_RADIUS * radiansAPixel, 1));
  const scoreOf = (pixels: number, flux: number): number =>
    (pixels + 0.5) / Math.sqrt(Math.sqrt(flux));
  let picked = -1;
  let bestScore = Infinity;
  const cone = { apex: position, axis: toward, cosine };
  eachStarIn(packed, cone, LEAST_LIGHT / exposure, (star, flux, wayX, wayY, wayZ) => {
    // A star is at least this far off on the canvas, which rules out most of a dense cluster cheaply.
    const along = wayX * toward[0] + wayY * toward[1] + wayZ * toward[2];
    const sine = Math.sqrt(1 - (along * along) / (wayX * wayX + wayY * wayY + wayZ * wayZ));
    if (scoreOf(sine / radiansAPixel, flux) >= bestScore) return;
    const place = toCanvas(sight, [wayX, wayY, wayZ]);
    const away = Math.hypot(place.x - x, place.y - y);
    const score = scoreOf(away, flux);
    if (!place.visible || away > PICK_RADIUS || score >= bestScore) return;
    picked = star;
    bestScore = score;
  });
  return picked;
}
