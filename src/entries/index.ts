import { register } from '../options/registry.js';
import { standard } from './parts/standard.js';

register(...standard);

export * from './lite.js';
export * from './renderer.js';
export type { Camera } from '../features/camera/read.js';
