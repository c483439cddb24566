// A loop gives every star a life of one turn, with its own start and a fade at each end. So a star
// is where it would be at one of two times, and a pass draws both, with each star lit in one only.
import { offered } from '../options/registry.js';
import { progressAfter } from './progress.js';
import type { Frame } from './frame.js';
import { fract } from './geometry.js';
import { motionOf } from './kinds.js';

declare module '../options/registry.js' {
  interface Offers {
    /** Whether the stars of this frame change with time even at a `speed` of 0. */
    movesInPlace(frame: Frame): boolean;
  }
}

const FADE_SECONDS = 0.9;
const LONGEST_FADE = 0.25;

/** A sky that holds still repeats by itself. */
export function looping(frame: Frame): boolean {
  const { layout, look } = frame;
  if (!layout.loop) return false;
  if (look.speed || look.twinkle) return true;
  return offered('movesInPlace').some((moves) => moves(frame));
}

/** The frames that a pass must draw to show this one. */
export function loopFrames(frame: Frame): Frame[] {
  if (!looping(frame)) return [frame];
  const { view, layout, seconds, scrolled } = frame;
  const turned = fract(seconds / layout.loop);
  return [turned, turned + 1].map((loops) => ({
    ...frame,
    ...progressAfter(frame, view, loops * layout.loop),
    scrolled,
  }));
}

/** `uLoop`, for one of those frames. */
export function loopUniform({ layout, seconds }: Frame): number[] {
  const dissolve = motionOf(layout).loopDissolve ?? 1;
  const fade = Math.min(FADE_SECONDS / layout.loop, LONGEST_FADE);
  // Stars that restart close together must be quick about it, or the whole picture would dim.
  return [seconds / layout.loop, fade * dissolve ** 3, dissolve];
}
