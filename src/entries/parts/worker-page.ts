import { avoidOnPage } from '../../features/avoid/page.js';
import { cameraOnPage } from '../../features/camera/page.js';
import { clustersOptions } from '../../features/clusters/options.js';
import { farSkyOptions } from '../../features/far-sky/options.js';
import type { Feature } from '../../contract/feature.js';
import { freeOptions } from '../../features/free/options.js';
import { jumpOnPage } from '../../features/jump/page.js';
import { meteorsOptions } from '../../features/meteors/options.js';
import { spiralOptions } from '../../features/spiral/options.js';
import { theme } from '../../features/theme/index.js';

/** The parts of the standard features and of deep space that a page needs while a worker draws. */
export const workerPage: Feature[] = [
  avoidOnPage,
  cameraOnPage,
  clustersOptions,
  farSkyOptions,
  freeOptions,
  jumpOnPage,
  meteorsOptions,
  spiralOptions,
  theme,
];
