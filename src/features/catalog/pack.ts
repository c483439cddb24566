import { directionOf } from './astronomy.js';
import type { OwnStars, SkyStars } from './stars.js';

/**
 * A packed star is five floats: x, y, z, luminosity and tint. Its flux is the luminosity over the
 * square of its distance, and is 1 at magnitude 0. An infinitely far star has a unit vector and a
 * negative luminosity. The tint is a slot of the palette, or else -1 minus 0xRRGGBB.
 */
export const STRIDE = 5;
export const LUMINOSITY = 3;
const TINT = 4;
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

const fluxOf = (magnitude = NaN): number => Math.exp(-0.921 * magnitude) || DEFAULT_FLUX;

/** This undoes `buildPalette`, whose 32 slots run from hot to cool. */
function slotOf(kelvin?: number): number {
  const coolness = Math.max(1e6 / (kelvin || DEFAULT_KELVIN) - 33.3, 0) / 324;
  return Math.min(31 * Math.cbrt(coolness * coolness) + 0.5, 31);
}

function tintOf(colors: Float32Array, star: number): number {
  const red = Math.round(255 * colors[3 * star]);
  const green = Math.round(255 * colors[3 * star + 1]);
  const blue = Math.round(255 * colors[3 * star + 2]);
  return -1 - ((red << 16) | (green << 8) | blue);
}

function packWorldStars(stars: OwnStars, packed: Float32Array, end: number): void {
  const { colors, magnitude } = stars;
  const positions = stars.positions as Float32Array;
  // Stars with no magnitudes are all equally luminous, wherever the origin is among them.
  const sharedSquare = magnitude ? 0 : typicalSquare(positions);
  const white = slotOf(DEFAULT_KELVIN);
  for (let star = stars.packedCount; star < end; star++) {
    const at = STRIDE * star;
    for (let axis = 0; axis < 3; axis++) packed[at + axis] = positions[3 * star + axis];
    const square = sharedSquare || squareDistance(packed, star) || 1;
    packed[at + LUMINOSITY] = fluxOf(magnitude?.[star]) * square;
    packed[at + TINT] = colors ? tintOf(colors, star) : white;
  }
}

function packSkyStars(stars: OwnStars, packed: Float32Array, end: number): void {
  const { ra, dec, magnitude, kelvin, parsecs } = stars as OwnStars & SkyStars;
  for (let star = stars.packedCount; star < end; star++) {
    const at = STRIDE * star;
    const distance = parsecs?.[star];
    const direction = directionOf({ ra: ra[star], dec: dec[star] });
    for (let axis = 0; axis < 3; axis++) packed[at + axis] = direction[axis] * (distance || 1);
    const flux = fluxOf(magnitude?.[star]);
    packed[at + LUMINOSITY] = distance ? flux * distance * distance : -flux;
    packed[at + TINT] = slotOf(kelvin?.[star]);
  }
}

/** Packs the stars before `upTo` that are not packed yet. The page and the engine may share the work. */
export function pack(stars: OwnStars, upTo = stars.count): Float32Array {
  stars.packed ??= new Float32Array(STRIDE * stars.count);
  const end = Math.min(upTo, stars.count);
  if (end > stars.packedCount) {
    const packSome = stars.positions ? packWorldStars : packSkyStars;
    packSome(stars, stars.packed, end);
    stars.packedCount = end;
  }
  return stars.packed;
}

/** The square of a packed star's distance from the origin. */
export function squareDistance(packed: Float32Array, star: number): number {
  const at = STRIDE * star;
  return packed[at] ** 2 + packed[at + 1] ** 2 + packed[at + 2] ** 2;
}

export interface Cone {
  apex: number[];
  /** A unit vector. */
  axis: number[];
  /** Of the angle between its axis and its side. */
  cosine: number;
}

/**
 * Calls `visit` for each packed star in a cone that has more than `leastFlux` at the apex. It is
 * given the star's index, that flux, and the way from the apex to the star.
 */
export function eachStarIn(
  packed: Float32Array,
  { apex, axis, cosine }: Cone,
  leastFlux: number,
  visit: (star: number, flux: number, x: number, y: number, z: number) => void,
): void {
  const [apexX, apexY, apexZ] = apex;
  const [axisX, axisY, axisZ] = axis;
  for (let at = 0; at < packed.length; at += STRIDE) {
    const luminosity = packed[at + LUMINOSITY];
    let x = packed[at];
    let y = packed[at + 1];
    let z = packed[at + 2];
    if (luminosity > 0) {
      x -= apexX;
      y -= apexY;
      z -= apexZ;
    }
    const square = x * x + y * y + z * z;
    const along = x * axisX + y * axisY + z * axisZ;
    // Both sides are squared to save a root, since `pick` runs this for every star.
    const isInside = along * Math.abs(along) > cosine * cosine * square;
    if (isInside && Math.abs(luminosity) > leastFlux * square) {
      visit(at / STRIDE, Math.abs(luminosity) / square, x, y, z);
    }
  }
}
