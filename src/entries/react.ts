'use client';

import { register } from '../options/registry.js';
import { standard } from './parts/standard.js';

register(...standard);

export { Starfield } from '../components/react.js';

export type { Starfield as StarfieldHandle } from '../embed/handle.js';
export type { StarfieldProps } from '../components/react.js';
