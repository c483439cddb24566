import type { Feature } from '../../contract/feature.js';
import { burstPass } from './burst-pass.js';
import { fieldPass } from './field-pass.js';
import { spritesOptions } from './options.js';
import { spritesTurn, state } from './state.js';

export const spritesInEngine: Feature = {
  ...spritesOptions,
  state,
  passes: { quads: fieldPass, near: burstPass },
  offers: { movesInPlace: spritesTurn },
};
