import { farSky } from '../features/far-sky/index.js';
import { touch } from '../features/touch/index.js';
import { register } from '../options/registry.js';

// The preset `black-hole` bends the Milky Way.
register(touch, farSky);
