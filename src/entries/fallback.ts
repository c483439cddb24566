import { fallback } from '../features/fallback/index.js';
import { register } from '../options/registry.js';

register(fallback);
