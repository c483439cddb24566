import glsl from '../../../shaders/shapes/star.glsl';
import { megapixels } from '../geometry.js';
import type { Shape, SomeUniforms } from '../shape.js';
import { deepening, densityOf, lightConstants, streakHalving } from '../light.js';

const { FULLEST_CORE, SMALL_CORE, CORE_GROWTH } = lightConstants;

export const star: Shape<SomeUniforms<typeof glsl>> = {
  glsl,
  constants: lightConstants,
  largestPoint: 4,
  largestCore: Math.sqrt(1 + CORE_GROWTH * (FULLEST_CORE - SMALL_CORE)),
  haloRanks: 450,
  streakRanks: 5000,
  faint: true,
  steady({ view, look, count }, plan) {
    const halving = streakHalving(look);
    return {
      uDeepening: deepening(densityOf({ view, count }) * plan.share),
      uRankScale: 1 / (megapixels(view) * plan.overscan),
      uGlow: look.glow,
      uOverHaloRanks: 1 / plan.haloRanks,
      uOverStreakRanks: 1 / plan.streakRanks,
      uFaintHalving: halving.faint * view.pixelRatio,
      uBrightHalving: halving.bright * view.pixelRatio,
    };
  },
};
