import { avoid } from '../../features/avoid/index.js';
import { camera } from '../../features/camera/index.js';
import { fallback } from '../../features/fallback/index.js';
import { farSky } from '../../features/far-sky/index.js';
import type { Feature } from '../../contract/feature.js';
import { hdr } from '../../features/hdr/index.js';
import { jump } from '../../features/jump/index.js';
import { meteors } from '../../features/meteors/index.js';
import { theme } from '../../features/theme/index.js';

/** What the main entry has besides the core. */
export const standard: Feature[] = [avoid, camera, fallback, farSky, hdr, jump, meteors, theme];
