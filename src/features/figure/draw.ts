import type { Feature } from '../../contract/feature.js';
import { figureOptions } from './options.js';
import { figurePasses } from './pass.js';
import { figureState } from './state.js';

export const figureInEngine: Feature = {
  ...figureOptions,
  state: figureState,
  passes: figurePasses,
};
