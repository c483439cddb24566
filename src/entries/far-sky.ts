import { farSky } from '../features/far-sky/index.js';
import { register } from '../options/registry.js';

register(farSky);
