import { register } from '../options/registry.js';
import { standard } from './parts/standard.js';
import { space } from './parts/space.js';

register(...standard, ...space);

export { Starfield } from '../three/starfield.js';

export type { Options } from '../options/table.js';
