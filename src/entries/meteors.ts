import { meteors } from '../features/meteors/index.js';
import { register } from '../options/registry.js';

register(meteors);
