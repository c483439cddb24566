import fragment from '../../../shaders/features/catalog/ground.frag.glsl';
import vertex from '../../../shaders/lib/screen.glsl';
import type { MakePass } from '../../render/pass.js';
import { seenBy } from '../../sky/lens.js';
import { viewerOf } from './viewer.js';

/** Replaces everything below the horizon with the background. */
export const groundPass: MakePass = ({ gl, programs, quads }) => ({
  job({ options, layout, look }) {
    if (options.zenith === 'none' || layout.motion !== 'free') return undefined;
    const program = programs.get({ vertex, fragment });
    return {
      prepare: program.ready,
      draw(frame) {
        const { axes, scale, shift, up } = viewerOf(frame);
        const [x, y, z] = seenBy(axes, up);
        program.use({ uHorizon: [x * scale[0], y * scale[1], x * shift[0] + y * shift[1] - z] });
        gl.blendColor(...(look.background as [number, number, number, number]));
        gl.blendFunc(gl.CONSTANT_COLOR, gl.ONE_MINUS_SRC_ALPHA);
        quads.draw(1);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      },
    };
  },
});
