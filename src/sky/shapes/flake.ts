import glsl from '../../../shaders/shapes/flake.glsl';
import type { Shape, Some } from '../shape.js';
import { thinnedOut } from './weather.js';

export const flake: Shape<Some<typeof glsl>> = {
  glsl,
  largestPoint: 0,
  largestCore: 1,
  haloRanks: 0,
  streakRanks: Infinity,
  steady: thinnedOut,
};
