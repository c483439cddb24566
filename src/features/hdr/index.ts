import fragment from '../../../shaders/features/hdr/tone-map.frag.glsl';
import vertex from '../../../shaders/lib/screen.glsl';
import { Target } from '../../contract/drawing.js';
import type { Accumulator, Feature, Kit } from '../../contract/feature.js';
import { guardedBox, inkOf } from '../../contract/sky.js';

/** One target serves the jobs of a sky, one after another. */
function accumulator({ gl, programs, quads, refuse }: Kit): Accumulator {
  const target = new Target(gl, gl.RGBA16F);
  return {
    release: () => target.release(),
    sum({ view, look }, softness, makeJob) {
      const canDraw =
        gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float');
      if (!canDraw) return undefined;
      const [, , width, height] = guardedBox(view);
      if (!target.resize(width, height)) {
        refuse('the light of a dense sky, so it is coarser');
        return undefined;
      }
      const job = makeJob();
      const toneMap = programs.get({ vertex, fragment });
      const uCurve = [softness, 1 - inkOf(look)];
      return {
        ...job,
        prepare: (budget) => job.prepare(budget) && toneMap.ready(),
        draw(frame) {
          gl.blendFunc(gl.ONE, gl.ONE);
          target.drawInto(() => job.draw(frame));
          gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
          toneMap.use({ uLight: target.texture, uCurve });
          quads.draw(1);
        },
      };
    },
  };
}

/** Sums the light of dense skies in an RGBA16F target and tone-maps it, so that none rounds away. */
export const hdr: Feature = { name: 'hdr', offers: { accumulator } };
