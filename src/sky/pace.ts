import type { Frame } from './frame.js';
import { motionOf } from './kinds.js';
import { looping } from './loop.js';

/** A step of this many buffer pixels cannot be seen. */
const UNSEEN_PIXELS = 0.25;
/** `twinkle` 1 changes a star's light by a step that can just be seen this often in a second. */
const TWINKLE_STEPS = 120;
export const LONGEST_HOLD_MS = 250;

/** How long the stars can go without a new frame before anyone could tell. Infinity if they are still. */
export function holdMs(frame: Frame): number {
  const { look, count } = frame;
  if (!count.end || !(look.speed || look.twinkle)) return Infinity;
  const pixelsASecond = motionOf(frame.layout).pace(frame) * frame.view.pixelRatio;
  // A loop fades its stars in and out, which is as quick as a full twinkle.
  const flicker = look.twinkle + (looping(frame) ? 1 : 0);
  const stepsASecond = Math.max(pixelsASecond / UNSEEN_PIXELS, TWINKLE_STEPS * flicker);
  return Math.min(1000 / stepsASecond, LONGEST_HOLD_MS);
}
