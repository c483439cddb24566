import { sprites } from '../features/sprites/index.js';
import { register } from '../options/registry.js';

register(sprites);
