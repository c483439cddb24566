import type { Feature } from '../../contract/feature.js';
import { depthOfFieldOptions } from '../shared/depth-of-field.js';

export const modelOptions: Feature = { name: 'model', options: depthOfFieldOptions };
