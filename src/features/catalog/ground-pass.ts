import fragment from '../../../shaders/features/catalog/ground.frag.glsl';
import vertex from '../../../shaders/lib/screen.glsl';
import type { MakePass } from '../../contract/feature.js';
import { seenBy } from '../../contract/sky.js';
import { hasWorld, viewerOf } from './viewer.js';

/** Replaces everything below the horizon with the background. */
export const groundPass: MakePass = ({ gl, programs, quads }) => ({
  job(first) {
    if (first.options.zenith === 'none' || !hasWorld(first)) return undefined;
    const [red, green, blue, alpha] = first.look.background;
    const program = programs.get({ vertex, fragment });
    return {
      prepare: program.ready,
      draw(frame) {
        const { axes, scale, shift, up } = viewerOf(frame);
        const [x, y, z] = seenBy(axes, up);
        program.use({ uHorizon: [x * scale[0], y * scale[1], x * shift[0] + y * shift[1] - z] });
        gl.blendColor(red, green, blue, alpha);
        gl.blendFunc(gl.CONSTANT_COLOR, gl.ONE_MINUS_SRC_ALPHA);
        quads.draw(1);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      },
    };
  },
});
