import { joinParts } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { cameraInEngine } from './draw.js';
import { cameraOnPage } from './page.js';

/** Follows a host's 2D or 3D camera. */
export const camera: Feature = joinParts(cameraOnPage, cameraInEngine);
