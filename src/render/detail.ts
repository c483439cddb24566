import type { Frame } from '../sky/frame.js';

/** With fewer pixels than this, a draft is a blur and a bake takes many seconds. */
const FEWEST_PIXELS = 16_000;

/** How many of a draft's or a bake step's usual `pixels` the automatic count allows in this frame. */
export function shedPixels({ detail = 1 }: Frame, pixels: number): number {
  return Math.max(detail * pixels, Math.min(pixels, FEWEST_PIXELS));
}
