import type { Feature } from '../../contract/feature.js';
import { spiralOptions } from './options.js';
import { orbit } from './orbit.js';
import { spiralPass } from './pass.js';

/** A spiral galaxy, and the motion that circles it. */
export const spiral: Feature = {
  ...spiralOptions,
  motions: { orbit },
  passes: { body: spiralPass },
};
