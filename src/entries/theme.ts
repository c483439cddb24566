import { theme } from '../features/theme/index.js';
import { register } from '../options/registry.js';

register(theme);
