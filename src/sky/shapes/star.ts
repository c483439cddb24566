import glsl from '../../../shaders/shapes/star.glsl';
import { megapixels } from '../geometry.js';
import type { Shape, Some } from '../shape.js';
import { deepening, densityOf, lightConstants, streakHalving } from '../light.js';

const { FULLEST_CORE, SMALL_CORE, CORE_GROWTH } = lightConstants;

export const star: Shape<Some<typeof glsl>> = {
  glsl,
  constants: lightConstants,
  largestPoint: 4,
  largestCore: Math.sqrt(1 + CORE_GROWTH * (FULLEST_CORE - SMALL_CORE)),
  haloRanks: 450,
  streakRanks: 5000,
  faint: true,
  steady: (frame, plan) => ({
    uDeepening: deepening(densityOf(frame) * plan.share),
    uRankScale: 1 / (megapixels(frame.view) * plan.overscan),
    uGlow: frame.look.glow,
    uQuadRanks: [1 / plan.haloRanks, 1 / plan.streakRanks],
    uStreakHalving: streakHalving(frame.look).map((pixels) => pixels * frame.view.pixelRatio),
  }),
};
