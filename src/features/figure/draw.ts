import type { Feature } from '../../contract/feature.js';
import { figureOptions } from './options.js';
import { figurePass } from './pass.js';
import { figureState } from './state.js';

export const figureInEngine: Feature = {
  ...figureOptions,
  state: figureState,
  passes: { near: figurePass },
};
