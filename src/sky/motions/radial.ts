import glsl from '../../../shaders/motions/radial.glsl';
import type { Motion } from '../motion.js';
import type { SomeUniforms } from '../shape.js';
import {
  cornerPace,
  movingRecycling,
  keyInWedge,
  PERIOD,
  recyclingConstants,
  steadyRecycling,
} from './recycling.js';

/** Runs from the origin to the edge in one depth of travel. */
const SLOWEST_RUN = 0.6;
const FASTEST_RUN = 4;
/** There is no depth to scroll by, so scrolling drives the stars along their runs. */
const DEPTHS_A_SCROLLED_SKY = 0.1;

export const radial: Motion<SomeUniforms<typeof glsl>> = {
  glsl,
  copies: 1,
  defines: () => ({ ...recyclingConstants, SLOWEST_RUN, FASTEST_RUN }),
  steady: steadyRecycling,
  moving: (frame, streaks) =>
    movingRecycling(frame, streaks ? 1 : 0, DEPTHS_A_SCROLLED_SKY * frame.scrolled),
  pace: (frame) => cornerPace(frame) * FASTEST_RUN,
  sortKey: (phase, pace, _, id) =>
    keyInWedge(id, PERIOD * (SLOWEST_RUN + (FASTEST_RUN - SLOWEST_RUN) * pace), phase),
};
