import type { Feature } from '../feature.js';
import { catalogInEngine } from './draw.js';
import { catalogOnPage } from './page.js';

export const catalog: Feature = { ...catalogOnPage, ...catalogInEngine };
