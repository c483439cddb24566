import { joinParts } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { figureInEngine } from './draw.js';
import { figureOnPage } from './page.js';

export const figure: Feature = joinParts(figureOnPage, figureInEngine);
