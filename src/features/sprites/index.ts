import { joinParts } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { spritesInEngine } from './draw.js';
import { spritesOnPage } from './page.js';

/** Pictures in place of stars, and bursts of them. */
export const sprites: Feature = joinParts(spritesOnPage, spritesInEngine);
