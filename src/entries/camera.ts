import { camera } from '../features/camera/index.js';
import { register } from '../options/registry.js';

register(camera);

export type { Camera } from '../features/camera/read.js';
