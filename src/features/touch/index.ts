import { joinParts } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { touchInEngine } from './draw.js';
import { touchOnPage } from './page.js';

/** Stars that answer the pointer, ripples, and a black hole. */
export const touch: Feature = joinParts(touchOnPage, touchInEngine);
