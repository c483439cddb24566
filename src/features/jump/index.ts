import { joinParts } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { jumpInEngine } from './draw.js';
import { jumpOnPage } from './page.js';

/** A jump through hyperspace, from one sky to the next. */
export const jump: Feature = joinParts(jumpOnPage, jumpInEngine);
