import type { Feature } from '../feature.js';
import { spritesInEngine } from './draw.js';
import { spritesOnPage } from './page.js';

/** Pictures in place of stars, and bursts of them. */
export const sprites: Feature = { ...spritesOnPage, ...spritesInEngine };
