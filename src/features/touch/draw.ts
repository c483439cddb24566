import type { Feature } from '../../contract/feature.js';
import { displacePass } from './displace.js';
import { lensPass } from './lens.js';
import { touchOptions } from './options.js';
import { state } from './state.js';

export const touchInEngine: Feature = {
  ...touchOptions,
  state,
  passes: { near: displacePass, lens: lensPass },
};
