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

/** The camera's right, up and backward in the world, for its three angles. */
export function axesOf(angles: Pick<Look, 'yaw' | 'pitch' | 'roll'>): number[] {
  const { sin, cos } = Math;
  const yaw = radians(angles.yaw);
  const pitch = radians(angles.pitch);
  const roll = radians(angles.roll);
  const levelRight = [cos(yaw), 0, sin(yaw)];
  const levelUp = [-sin(yaw) * sin(pitch), cos(pitch), cos(yaw) * sin(pitch)];
  const backward = [-sin(yaw) * cos(pitch), -sin(pitch), cos(yaw) * cos(pitch)];
  const right = AXES.map((at) => cos(roll) * levelRight[at] - sin(roll) * levelUp[at]);
  const up = AXES.map((at) => sin(roll) * levelRight[at] + cos(roll) * levelUp[at]);
  return [...right, ...up, ...backward];
}

/** Where a view matrix holds the transpose of its rotation, which is the camera's axes. */
const AXES_IN_VIEW_MATRIX = [0, 4, 8, 1, 5, 9, 2, 6, 10];

/** The focal lengths, and the place where the camera's axis meets the canvas, in buffer pixels. */
function opticsOf({ view, look, eye }: Frame): { focal: Point; centre: Point } {
  const { width, skyHeight: height } = view;
  if (!eye) {
    const focal = look.zoom * FOCAL_LENGTH * Math.sqrt(width * height);
    return { focal: [focal, focal], centre: [look.center[0] * width, look.center[1] * height] };
  }
  const { projection } = eye;
  return {
    focal: [(projection[0] * width) / 2, (projection[5] * height) / 2],
    centre: [((1 - projection[8]) * width) / 2, ((1 + projection[9]) * height) / 2],
  };
}

/** The host's camera if there is one, and otherwise the look's. Clip space spans the guarded box. */
export function lensOf(frame: Frame): Lens {
  const { view, look, eye } = frame;
  const [left, top, width, height] = guardedBox(view);
  const { focal, centre } = opticsOf(frame);
  return {
    axes: eye ? AXES_IN_VIEW_MATRIX.map((at) => eye.view[at]) : axesOf(look),
    scale: [width / 2 / focal[0], height / 2 / focal[1]],
    shift: [(left + width / 2 - centre[0]) / focal[0], (centre[1] - top - height / 2) / focal[1]],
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
