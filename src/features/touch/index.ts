import type { Feature } from '../feature.js';
import { touchInEngine } from './draw.js';
import { touchOnPage } from './page.js';

/** Stars that answer the pointer, ripples, and a black hole. */
export const touch: Feature = { ...touchOnPage, ...touchInEngine };
