import { frustum } from 'gl-matrix/esm/mat4.js';
import type { Point } from '../options/table.js';
import type { Box, Frame, View } from './frame.js';

/** The sky overhangs the canvas by this factor, so that points leave before they restart. */
export const OVERHANG = 1.01;
/**
 * The viewport is grown by this many pixels on each side, because some drivers drop a point as
 * soon as its centre is outside. It also bounds a point's radius: 64 px wide is safe everywhere.
 */
export const GUARD = 32;
/** How far the camera moves at `pointer` 1, in world units. */
export const POINTER_REACH = 0.02;
/** How far a star swings at `sway` 1, in world units. */
export const SWAY_REACH = 0.014;
/** Seconds of motion in a streak at `trail` 1. */
export const TRAIL_SECONDS = 0.1;

export const fract = (value: number): number => value - Math.floor(value);
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** The sky's width and height in CSS pixels. */
export function skySize({ width, skyHeight, pixelRatio }: View): Point {
  return [(width * OVERHANG) / pixelRatio, (skyHeight * OVERHANG) / pixelRatio];
}

/** How far a 2D camera's move takes the screen plane: in sky widths and heights, x right and y up. */
export function panned(view: View, pixels: ArrayLike<number> = [0, 0]): Point {
  const [width, height] = skySize(view);
  return [-pixels[0] / width, pixels[1] / height];
}

/** Turns the screen plane's speed, in sky widths and heights a second, into a streak's length in the world. */
export const smearScale = ({ layout, look }: Frame): number =>
  (2 * look.trail * TRAIL_SECONDS) / layout.depth;

export const megapixels = ({ width, skyHeight, pixelRatio }: View): number =>
  (width * skyHeight) / pixelRatio ** 2 / 1e6;

/** The part of the view that is drawn, from its top left. */
export const drawnBox = (view: View): Box => view.tile ?? [0, 0, view.width, view.height];

/** The same with its guard: what clip space spans. */
export function guardedBox(view: View): Box {
  const [left, top, width, height] = drawnBox(view);
  return [left - GUARD, top - GUARD, width + 2 * GUARD, height + 2 * GUARD];
}

/** `uCamera`: the four terms that matter of an off-axis frustum whose near plane is the guarded viewport. */
export function cameraTerms({ view, layout }: Frame, origin: Point): number[] {
  const near = 1 / layout.depth;
  const worldX = (pixel: number): number =>
    (((2 * pixel) / view.width - 1) / OVERHANG - origin[0]) * near;
  const worldY = (pixel: number): number =>
    ((1 - (2 * pixel) / view.skyHeight) / OVERHANG - origin[1]) * near;
  const [left, top, width, height] = guardedBox(view);
  const matrix = new Float32Array(16);
  frustum(matrix, worldX(left), worldX(left + width), worldY(top + height), worldY(top), near, 1);
  return [matrix[0], matrix[5], -matrix[8], -matrix[9]];
}
