import type { Feature } from '../../contract/feature.js';
import { clustersOptions } from '../../features/clusters/options.js';
import { farSkyOptions } from '../../features/far-sky/options.js';
import { freeOptions } from '../../features/free/options.js';
import { meteorsOptions } from '../../features/meteors/options.js';
import { spiralOptions } from '../../features/spiral/options.js';

/** The names, with no shader, of the features that only draw: deep space, and meteors. */
export const spaceOptions: Feature[] = [
  farSkyOptions,
  meteorsOptions,
  clustersOptions,
  spiralOptions,
  freeOptions,
];
