import type { Feature } from '../../contract/feature.js';
import { freeMotion } from './motion.js';
import { freeOptions } from './options.js';
import { freePointsPass, freeQuadsPass } from './passes.js';

/** Free flight through an endless world of stars. */
export const free: Feature = {
  ...freeOptions,
  motions: { free: freeMotion },
  passes: { points: freePointsPass, quads: freeQuadsPass },
};
