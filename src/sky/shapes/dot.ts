import glsl from '../../../shaders/shapes/dot.glsl';
import type { Shape, SomeUniforms } from '../shape.js';

export const dot: Shape<SomeUniforms<typeof glsl>> = {
  glsl,
  largestPoint: 6,
  largestCore: 1,
  haloRanks: 0,
  streakRanks: Infinity,
  alike: true,
};
