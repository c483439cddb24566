// The camera that circles the origin of a shader's world.
import { FOCAL_LENGTH, guardedBox, inWorld, lensOf, seenBy } from '../../contract/sky.js';
import type { Frame, Lens, View } from '../../contract/sky.js';
import { PLACED } from './options.js';

/** At `zoom` 1, a ball of radius 1 spans this share of the shorter side. */
const BALL_FILLS = 0.96;
/** How far the camera swings at `pointer` 1, in degrees. */
const POINTER_SWING = 6;

export interface Camera extends Lens {
  eye: number[];
  /** How far ahead of the eye the origin is. */
  originDepth: number;
}

/** How far the library's own camera is from the origin. */
export function usualDistance({ width, skyHeight }: View): number {
  const focal = FOCAL_LENGTH * Math.sqrt(width * skyHeight);
  return Math.hypot(1, (2 * focal) / (BALL_FILLS * Math.min(width, skyHeight)));
}

function swungByPointer(frame: Frame): Frame {
  const { look, pointer } = frame;
  const swing = POINTER_SWING * look.pointer;
  const yaw = look.yaw - swing * pointer[0];
  const pitch = look.pitch - swing * pointer[1];
  return { ...frame, look: { ...look, yaw, pitch } };
}

export function cameraOf(frame: Frame): Camera {
  // The other motions have their eye at the origin.
  if (frame.layout.motion !== PLACED) return { ...lensOf(frame), eye: [0, 0, 0], originDepth: 0 };
  const lens = lensOf(swungByPointer(frame));
  const host = frame.eye?.view;
  const offset = host ? [-host[12], -host[13], -host[14]] : [0, 0, usualDistance(frame.view)];
  const eye = inWorld(lens.axes, offset);
  return { ...lens, eye, originDepth: seenBy(lens.axes, eye)[2] };
}

/** `uOwnScreen`: a scale and a shift, from clip space to fractions of the canvas from its top left. */
export function clipToScreen(view: View): number[] {
  const [left, top, width, height] = guardedBox(view);
  return [
    width / 2 / view.width,
    -height / 2 / view.skyHeight,
    (left + width / 2) / view.width,
    (top + height / 2) / view.skyHeight,
  ];
}
