import type { Feature } from '../../contract/feature.js';
import { figure } from '../../features/figure/index.js';
import { touch } from '../../features/touch/index.js';
import { sprites } from '../../features/sprites/index.js';
import { story } from '../../features/story/index.js';
import { catalog } from '../../features/catalog/index.js';
import { shader } from '../../features/shader/index.js';
import { model } from '../../features/model/index.js';
import { space } from './space.js';
import { standard } from './standard.js';

/** For the script tag, the playground and the benchmark. */
export const all: Feature[] = [
  ...standard,
  ...space,
  figure,
  touch,
  sprites,
  story,
  catalog,
  shader,
  model,
];
