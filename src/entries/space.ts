import { register } from '../options/registry.js';
import { space } from './parts/space.js';

register(...space);
