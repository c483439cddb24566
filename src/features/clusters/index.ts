import type { Feature } from '../../contract/feature.js';
import { clustersOptions } from './options.js';
import { clustersPass } from './pass.js';

/** Globular clusters and star clouds that fly among the stars. */
export const clusters: Feature = { ...clustersOptions, passes: { body: clustersPass } };
