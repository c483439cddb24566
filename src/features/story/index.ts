import { joinParts } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { storyInEngine } from './draw.js';
import { storyOnPage } from './page.js';

/** Keyframes, and the `progress` that runs through them. */
export const story: Feature = joinParts(storyOnPage, storyInEngine);
