import glsl from '../../../shaders/motions/fly.glsl';
import type { Look } from '../frame.js';
import { fract, panned, smearScale } from '../geometry.js';
import type { Motion } from '../motion.js';
import type { SomeUniforms } from '../shape.js';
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

/** Below this `depth`, the screen plane cuts off enough of the pyramid to matter. */
const SHALLOW_DEPTH = 16;

/** Padding lengthens every run by this factor. */
const stretch = (look: Look): number => 1 + padding(look);

export const fly: Motion<SomeUniforms<typeof glsl>> = {
  glsl,
  copies: 1,
  rearrangesToScroll: true,
  stretch,
  defines: ({ layout }) => ({
    ...recyclingConstants,
    SCROLLS: layout.scrolls,
    PANS: Boolean(layout.pans),
    SHALLOW: layout.depth < SHALLOW_DEPTH,
  }),
  steady: steadyRecycling,
  moving(frame, streaks) {
    const { view, layout, look, scrolled, offset, cameraRates } = frame;
    const uniforms: SomeUniforms<typeof glsl> = movingRecycling(
      frame,
      streaks ? 1 / stretch(look) : 0,
    );
    if (layout.scrolls || layout.pans) {
      const exposure = smearScale(frame);
      uniforms.uSmear = panned(view, offset && cameraRates).map((skies) => skies * exposure);
      const [panX, panY] = panned(view, offset);
      uniforms.uScroll = [panX, panY + scrolled].map((skies) => fract(skies / layout.depth));
    }
    return uniforms;
  },
  pace: (frame) => cornerPace(frame) / PACE_DEPTH,
  overscan({ scrolls, pans, depth }, look) {
    const pad = padding(look);
    // Each is the volume that the stars fill, over that of the pyramid which is in view.
    const inView = 1 - depth ** -3;
    if (pans) return (3 * (1 - 1 / depth) * (1 + pad) ** 3) / inView;
    if (scrolls) return (1.5 * (1 - depth ** -2) * (1 + 2 * pad) * (1 + pad)) / inView;
    return 1 + 3 * pad * (1 + pad);
  },
  sortKey(x, y, depth, id) {
    const run = 1 - Math.max(Math.abs(2 * x - 1), Math.abs(2 * y - 1)) * depth;
    return keyInWedge(id, PERIOD / run, (1 - depth) / run);
  },
};
