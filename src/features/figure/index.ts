import type { Feature } from '../feature.js';
import { figureInEngine } from './draw.js';
import { figureOnPage } from './page.js';

export const figure: Feature = { ...figureOnPage, ...figureInEngine };
