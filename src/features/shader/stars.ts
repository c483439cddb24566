import glsl from '../../../shaders/features/shader/stars.glsl';
import type { MakePass } from '../../contract/feature.js';
import { megapixels, shapeOf } from '../../contract/sky.js';
import { defocusDefines, defocusUniforms } from '../shared/depth-of-field.js';
import { starClock } from './clock.js';
import { PLACED } from './options.js';
import { codeMaker, ownUniforms } from './program.js';

/** It draws nothing itself, and adds `place` and `style` to every pass that draws stars. */
export const starsPass: MakePass = () => {
  const codeOf = codeMaker(['place', 'style']);
  return {
    job: () => undefined,
    modifier(first) {
      const code = codeOf(first);
      if (!code.has.length) return undefined;
      const blurs = first.layout.motion === PLACED && defocusDefines(first);
      return {
        step: 'style',
        adjust: 'styleByShader',
        glsl: [...glsl, ...code.glsl],
        defines: { ...code.defines, ...blurs, STYLES: code.has.includes('style') },
        uniforms: (frame, moment) => ({
          ...ownUniforms(code, frame),
          ...defocusUniforms(frame),
          uClock: starClock(moment),
          uGradient: frame.look.gradient,
          uBrightRanks: Math.ceil(shapeOf(frame.layout).haloRanks * megapixels(frame.view)),
        }),
      };
    },
  };
};
