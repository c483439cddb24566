import type { Feature } from '../../contract/feature.js';
import { spritesOptions } from './options.js';
import { burstPass, fieldPass } from './passes.js';
import { state } from './state.js';

export const spritesInEngine: Feature = {
  ...spritesOptions,
  state,
  passes: { quads: fieldPass, near: burstPass },
};
