import glsl from '../../../shaders/shapes/drop.glsl';
import type { Shape, Some } from '../shape.js';
import { thinnedOut } from './weather.js';

export const drop: Shape<Some<typeof glsl>> = {
  glsl,
  largestPoint: 6,
  largestCore: 1,
  haloRanks: 0,
  streakRanks: Infinity,
  steady: thinnedOut,
};
