import fragment from '../../../shaders/features/catalog/lines.frag.glsl';
import vertex from '../../../shaders/features/catalog/lines.vert.glsl';
import type { MakePass } from '../../render/pass.js';
import { lensOf, lensTerms } from '../../sky/lens.js';
import { steadyUniforms } from '../../sky/star-uniforms.js';
import { drawPairs } from './pairs.js';

export const linesPass: MakePass = ({ programs, quads }) => ({
  job(first, plan) {
    const { arcs, layout, view } = first;
    if (!arcs || layout.motion !== 'free') return undefined;
    const program = programs.get({ vertex, fragment });
    return {
      prepare: program.ready,
      load: () =>
        program.use({ ...steadyUniforms(first, plan), uRadius: Math.max(view.pixelRatio, 1) }),
      draw(frame) {
        const lens = lensOf(frame);
        program.use({ uCameraAxes: lens.axes, uCamera: lensTerms(lens) });
        drawPairs(quads, program, arcs);
      },
    };
  },
});
