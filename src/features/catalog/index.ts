import { joinParts } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { catalogInEngine } from './draw.js';
import { catalogOnPage } from './page.js';

export const catalog: Feature = joinParts(catalogOnPage, catalogInEngine);
