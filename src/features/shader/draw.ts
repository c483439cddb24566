import type { Feature } from '../../contract/feature.js';
import type { Frame } from '../../contract/sky.js';
import { backdropPass } from './backdrop.js';
import { placedMotion } from './motion.js';
import { PLACED, shaderOptions } from './options.js';
import { sourcesOf } from './program.js';
import { starsPass } from './stars.js';

/** Nothing is known of how fast a shader moves, so it gets every frame while its time runs. */
const holdMs = ({ look }: Frame): number =>
  look.speed && sourcesOf(look).some(Boolean) ? 0 : Infinity;

export const shaderInEngine: Feature = {
  ...shaderOptions,
  state: () => ({ holdMs }),
  motions: { [PLACED]: placedMotion },
  passes: { backdrop: backdropPass, body: starsPass },
};
