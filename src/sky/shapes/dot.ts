import glsl from '../../../shaders/shapes/dot.glsl';
import type { Shape, Some } from '../shape.js';

export const dot: Shape<Some<typeof glsl>> = {
  glsl,
  largestPoint: 6,
  largestCore: 1,
  haloRanks: 0,
  streakRanks: Infinity,
  alike: true,
};
