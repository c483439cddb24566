import { joinParts } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { avoidInEngine } from './draw.js';
import { avoidOnPage } from './page.js';

/** Dims the sky around the page's text. */
export const avoid: Feature = joinParts(avoidOnPage, avoidInEngine);
