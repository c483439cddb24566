import glsl from '../../../shaders/features/shader/stars.glsl';
import type { MakePass } from '../../contract/feature.js';
import { megapixels, shapeOf } from '../../contract/sky.js';
import { defocusDefines, defocusUniforms } from '../shared/depth-of-field.js';
import { starClock } from './clock.js';
import { refuseHangs } from './faults.js';
import { PLACED } from './options.js';
import { codeKeeper } from './code-keeper.js';
import { ownUniforms } from './program.js';

/** It draws nothing itself, and adds `place` and `style` to every pass that draws stars. */
export const starsPass: MakePass = ({ losses }) => {
  const { codeOf, explain } = codeKeeper(['place', 'style']);
  return {
    explain,
    job(first) {
      refuseHangs(first, losses);
      return undefined;
    },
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
          uOwnClock: starClock(moment),
          uGradient: frame.look.gradient,
          uBrightRanks: Math.ceil(shapeOf(frame.layout).haloRanks * megapixels(frame.view)),
        }),
      };
    },
  };
};
