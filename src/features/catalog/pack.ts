import { directionOf } from './astronomy.js';
import type { OwnStars } from './stars.js';

/**
 * A packed star is five floats: x, y, z, luminosity and tint. Its flux is the luminosity over the
 * square of its distance, and is 1 at magnitude 0. An infinitely far star has a unit vector and a
 * negative luminosity. The tint is a slot of the palette, or else -1 minus 0xRRGGBB.
 */
export const STRIDE = 5;
/** The stars that one short step of packing or uploading deals with. */
export const STARS_A_STEP = 16_384;

/** The flux of magnitude 5, for a star that has none. */
const DEFAULT_FLUX = 0.01;
/** A black body of this temperature looks white. */
const DEFAULT_KELVIN = 6500;

/** The mean square distance from the origin, of about a thousand of the stars. */
function typicalSquare(positions: Float32Array): number {
  const step = 3 * Math.ceil(positions.length / 3000);
  let sum = 0;
  for (let at = 0; at < positions.length; at += step) {
    sum += Math.hypot(...positions.subarray(at, at + 3)) ** 2;
  }
  return sum / Math.ceil(positions.length / step);
}

/** Packs the stars before `end` that are not packed yet. The page and the engine may share the work. */
export function pack(stars: OwnStars, end = stars.count): Float32Array {
  const { count, positions, colors, ra, dec, magnitude, kelvin, parsecs } = stars;
  const packed = (stars.packed ??= new Float32Array(STRIDE * count));
  // Positions with no magnitudes are all equally luminous, wherever the origin is among them.
  const sharedSquare = positions && !magnitude && typicalSquare(positions);
  let star = stars.done ?? 0;
  for (; star < end && star < count; star++) {
    const distance = parsecs?.[star];
    const direction = ra && dec && directionOf({ ra: ra[star], dec: dec[star] });
    let square = 0;
    let rgb = 0;
    for (let axis = 0; axis < 3; axis++) {
      const part = direction ? direction[axis] * (distance || 1) : positions![3 * star + axis];
      packed[STRIDE * star + axis] = part;
      square += part * part;
      if (colors) rgb = 256 * rgb + Math.round(255 * colors[3 * star + axis]);
    }
    const flux = (magnitude && Math.exp(-0.921 * magnitude[star])) || DEFAULT_FLUX;
    packed[STRIDE * star + 3] =
      positions || distance ? flux * (sharedSquare || square || 1) : -flux;
    // This undoes `buildPalette`, whose slots run from hot to cool.
    const coolness = Math.max(1e6 / (kelvin?.[star] || DEFAULT_KELVIN) - 33.3, 0) / 324;
    const slot = Math.min(31 * Math.cbrt(coolness * coolness) + 0.5, 31);
    packed[STRIDE * star + 4] = colors ? ~rgb : slot;
  }
  stars.done = star;
  return packed;
}

/**
 * Calls `visit` for each packed star that has more than `least` of flux and lies within a cone
 * about a unit vector. It is given the star's offset in `packed`, its flux, and the way to it.
 */
export function eachStarNear(
  packed: Float32Array,
  [eyeX, eyeY, eyeZ]: number[],
  [towardX, towardY, towardZ]: number[],
  cosine: number,
  least: number,
  visit: (at: number, flux: number, x: number, y: number, z: number) => void,
): void {
  for (let at = 0; at < packed.length; at += STRIDE) {
    const luminosity = packed[at + 3];
    let x = packed[at];
    let y = packed[at + 1];
    let z = packed[at + 2];
    if (luminosity > 0) {
      x -= eyeX;
      y -= eyeY;
      z -= eyeZ;
    }
    const square = x * x + y * y + z * z;
    const along = x * towardX + y * towardY + z * towardZ;
    // The cone comes first and needs no root, since `pick` runs this for every star.
    if (
      along * Math.abs(along) > cosine * cosine * square &&
      Math.abs(luminosity) > least * square
    ) {
      visit(at, Math.abs(luminosity) / square, x, y, z);
    }
  }
}
