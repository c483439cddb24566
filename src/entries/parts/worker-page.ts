import { avoidOnPage } from '../../features/avoid/page.js';
import { cameraOnPage } from '../../features/camera/page.js';
import type { Feature } from '../../contract/feature.js';
import { jumpOnPage } from '../../features/jump/page.js';
import { theme } from '../../features/theme/index.js';
import { spaceOptions } from './space-options.js';

/** The parts of the standard features and of deep space that a page needs while a worker draws. */
export const workerPage: Feature[] = [
  ...spaceOptions,
  avoidOnPage,
  cameraOnPage,
  jumpOnPage,
  theme,
];
