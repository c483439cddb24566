import { joinParts } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { shaderInEngine } from './draw.js';
import { shaderOnPage } from './page.js';

/** The caller's own motion, style and backdrop, in GLSL. */
export const shader: Feature = joinParts(shaderOnPage, shaderInEngine);
