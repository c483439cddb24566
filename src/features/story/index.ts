import type { Feature } from '../feature.js';
import { storyInEngine } from './draw.js';
import { storyOnPage } from './page.js';

/** Keyframes, and the `progress` that runs through them. */
export const story: Feature = { ...storyOnPage, ...storyInEngine };
