import { touch } from '../features/touch/index.js';
import { register } from '../options/registry.js';

register(touch);
