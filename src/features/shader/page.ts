import type { Feature } from '../../contract/feature.js';
import type { ResolvedOptions } from '../../contract/options.js';
import { gradientOf } from './gradient.js';
import { PLACED, shaderOptions } from './options.js';
import { defines } from './source.js';
import { valuesFor } from './uniforms.js';

/** The engine is given every declared uniform as numbers, and the motion that `place` stands for. */
function rewrite(options: ResolvedOptions): ResolvedOptions {
  const { shader, uniforms, motion } = options;
  return {
    ...options,
    motion: defines(shader, 'place') ? PLACED : motion,
    uniforms: valuesFor(shader, uniforms),
  };
}

export const shaderOnPage: Feature = {
  ...shaderOptions,
  controller: () => ({ rewrite }),
  offers: { addToLook: (options) => ({ gradient: gradientOf(options) }) },
};
