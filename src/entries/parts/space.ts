import { camera } from '../../features/camera/index.js';
import { clusters } from '../../features/clusters/index.js';
import { farSky } from '../../features/far-sky/index.js';
import type { Feature } from '../../contract/feature.js';
import { free } from '../../features/free/index.js';
import { hdr } from '../../features/hdr/index.js';
import { spiral } from '../../features/spiral/index.js';

/** Deep space, with the features that its presets rely on. */
export const space: Feature[] = [camera, clusters, farSky, free, hdr, spiral];
