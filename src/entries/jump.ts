import { jump } from '../features/jump/index.js';
import { register } from '../options/registry.js';

register(jump);
