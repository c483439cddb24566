import glsl from '../../../shaders/shapes/drop.glsl';
import type { Shape, SomeUniforms } from '../shape.js';
import { thinnedOut } from './weather.js';

export const drop: Shape<SomeUniforms<typeof glsl>> = {
  glsl,
  largestPoint: 6,
  largestCore: 1,
  haloRanks: 0,
  streakRanks: Infinity,
  steady: thinnedOut,
};
