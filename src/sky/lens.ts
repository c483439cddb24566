import { motionTraits } from '../options/table.js';
import type { MotionTraits, Point } from '../options/table.js';
import type { Frame, Look } from './frame.js';
import { guardedBox, radians } from './geometry.js';

/** The focal length at `zoom` 1, over the side of a square as large as the canvas: 53° high at 16:9. */
export const FOCAL_LENGTH = 0.75;

/** Where the camera looks. It faces along its own -z, with y up. */
export interface Lens {
  /** The camera's x, y and z axes in the world: a column-major 3×3. */
  axes: number[];
  /** A point in clip space looks along (point × scale + shift, -1). */
  scale: Point;
  shift: Point;
}

export type Vector = readonly number[];

const AXES = [0, 1, 2];
/** From a camera's own axes to the world's, and back. */
export const inWorld = (axes: Vector, [x, y, z]: Vector): number[] =>
  AXES.map((at) => x * axes[at] + y * axes[at + 3] + z * axes[at + 6]);
export const seenBy = (axes: Vector, [x, y, z]: Vector): number[] =>
  AXES.map((at) => x * axes[3 * at] + y * axes[3 * at + 1] + z * axes[3 * at + 2]);

export function axesOf({ yaw, pitch, roll }: Pick<Look, 'yaw' | 'pitch' | 'roll'>): number[] {
  const [[sy, cy], [sp, cp], [sr, cr]] = [yaw, pitch, roll].map((angle) => [
    Math.sin(radians(angle)),
    Math.cos(radians(angle)),
  ]);
  const [right, up] = [
    [cy, 0, sy],
    [-sy * sp, cp, cy * sp],
  ];
  const mixed = (a: number, b: number): number[] => right.map((part, at) => a * part + b * up[at]);
  return [...mixed(cr, -sr), ...mixed(sr, cr), -sy * cp, -sp, cy * cp];
}

/** The host's camera if there is one, and otherwise the look's. Clip space spans the guarded box. */
export function lensOf({ view, look, eye }: Frame): Lens {
  const [left, top, width, height] = guardedBox(view);
  const focal = look.zoom * FOCAL_LENGTH * Math.sqrt(view.width * view.skyHeight);
  let [focalX, focalY] = [focal, focal];
  let [centreX, centreY] = [look.center[0] * view.width, look.center[1] * view.skyHeight];
  if (eye) {
    const { projection } = eye;
    const [halfWidth, halfHeight] = [view.width / 2, view.skyHeight / 2];
    [focalX, focalY] = [projection[0] * halfWidth, projection[5] * halfHeight];
    [centreX, centreY] = [(1 - projection[8]) * halfWidth, (1 + projection[9]) * halfHeight];
  }
  return {
    axes: eye ? [0, 4, 8, 1, 5, 9, 2, 6, 10].map((at) => eye.view[at]) : axesOf(look),
    scale: [width / 2 / focalX, height / 2 / focalY],
    shift: [(left + width / 2 - centreX) / focalX, (centreY - top - height / 2) / focalY],
  };
}

/** `uCamera`, for a lens. */
export const lensTerms = ({ scale: [x, y], shift }: Lens): number[] => [
  1 / x,
  1 / y,
  -shift[0] / x,
  -shift[1] / y,
];

/** The kind of host's camera that a motion can follow. */
export const cameraKindOf = (motion: string): MotionTraits['camera'] => motionTraits[motion].camera;
