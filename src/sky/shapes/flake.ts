import glsl from '../../../shaders/shapes/flake.glsl';
import type { Shape, SomeUniforms } from '../shape.js';
import { thinnedOut } from './weather.js';

export const flake: Shape<SomeUniforms<typeof glsl>> = {
  glsl,
  largestPoint: 0,
  largestCore: 1,
  haloRanks: 0,
  streakRanks: Infinity,
  steady: thinnedOut,
};
