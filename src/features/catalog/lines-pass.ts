import fragment from '../../../shaders/features/catalog/lines.frag.glsl';
import vertex from '../../../shaders/features/catalog/lines.vert.glsl';
import type { MakePass } from '../../contract/feature.js';
import { lensOf, lensTerms, steadyUniforms } from '../../contract/sky.js';
import { drawPairs } from './pairs.js';
import { hasWorld } from './viewer.js';

export const linesPass: MakePass = ({ programs, quads }) => ({
  job(first, plan) {
    const { skyLines, view, look } = first;
    if (!skyLines || !hasWorld(first)) return undefined;
    const program = programs.get({ vertex, fragment });
    const pixels = skyLines.width * view.pixelRatio;
    const [red, green, blue, alpha] = skyLines.color;
    // A line that is finer than a pixel would alias, so it dims and does not narrow.
    const opacity = alpha * Math.min(pixels, 1) * Math.min(look.brightness, 1);
    const uColor = [red, green, blue, 1].map((channel) => channel * opacity);
    const uReach = (Math.max(pixels, 1) + 1) / 2;
    return {
      prepare: program.ready,
      load: () => program.use({ ...steadyUniforms(first, plan), uColor, uReach }),
      draw(frame) {
        const lens = lensOf(frame);
        program.use({ uCameraAxes: lens.axes, uCamera: lensTerms(lens) });
        drawPairs(quads, program, skyLines.arcs);
      },
    };
  },
});
