import glsl from '../../../shaders/motions/fly.glsl';
import type { Look } from '../frame.js';
import { fract, panned, smearScale } from '../geometry.js';
import type { Motion } from '../motion.js';
import type { Some } from '../shape.js';
import {
  cornerPace,
  movingRecycling,
  keyInWedge,
  padding,
  PERIOD,
  recyclingConstants,
  steadyRecycling,
} from './recycling.js';

/** Fewer than one star in twenty is faster than one at a corner at this depth. */
const PACE_DEPTH = 0.5;

/** Padding lengthens every run by this factor. */
const stretch = (look: Look): number => 1 + padding(look);

export const fly: Motion<Some<typeof glsl>> = {
  glsl,
  copies: 1,
  rearrangesToScroll: true,
  stretch,
  defines: ({ layout }) => ({
    ...recyclingConstants,
    SCROLLS: layout.scrolls,
    PANS: !!layout.pans,
    SHALLOW: layout.depth < 16,
  }),
  steady: steadyRecycling,
  moving(frame, streaks) {
    const { view, layout, look, scrolled, offset, cameraRates } = frame;
    const uniforms: Some<typeof glsl> = movingRecycling(frame, streaks ? 1 / stretch(look) : 0);
    if (layout.scrolls || layout.pans) {
      const exposure = smearScale(frame);
      uniforms.uSmear = panned(view, offset && cameraRates).map((skies) => skies * exposure);
      uniforms.uScroll = panned(view, offset).map((skies, axis) =>
        fract((skies + axis * scrolled) / layout.depth),
      );
    }
    return uniforms;
  },
  pace: (frame) => cornerPace(frame) / PACE_DEPTH,
  overscan({ scrolls, pans, depth }, look) {
    const pad = padding(look);
    if (pans) return (3 * (1 - 1 / depth) * (1 + pad) ** 3) / (1 - depth ** -3);
    const wedge = (1.5 * (1 - depth ** -2)) / (1 - depth ** -3);
    return scrolls ? wedge * (1 + 2 * pad) * (1 + pad) : 1 + 3 * pad * (1 + pad);
  },
  sortKey(x, y, depth, id) {
    const run = 1 - Math.max(Math.abs(2 * x - 1), Math.abs(2 * y - 1)) * depth;
    return keyInWedge(id, PERIOD / run, (1 - depth) / run);
  },
};
