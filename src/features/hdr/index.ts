import fragment from '../../../shaders/features/hdr/tone-map.frag.glsl';
import vertex from '../../../shaders/lib/screen.glsl';
import { Target } from '../../gl/target.js';
import type { MakePass } from '../../render/pass.js';
import { guardedBox } from '../../sky/geometry.js';
import { inkOf } from '../../sky/light.js';
import type { Feature } from '../feature.js';

/** This pass draws nothing itself. It lends its HDR target to other passes' jobs, one after another. */
const hdrPass: MakePass = (kit) => {
  const { gl, programs, quads } = kit;
  const target = new Target(gl, gl.RGBA16F);
  let used = false;

  kit.accumulate = ({ view, look }, softness, makeJob) => {
    if (
      !gl.getExtension('EXT_color_buffer_float') &&
      !gl.getExtension('EXT_color_buffer_half_float')
    )
      return makeJob(false);
    const [, , width, height] = guardedBox(view);
    if (!target.resize(width, height)) {
      kit.refuse('the light of a dense sky, so it is coarser');
      return makeJob(false);
    }
    used = true;
    const job = makeJob(true);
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
  };

  return {
    release: () => target.release(),
    // This pass is asked last. A pass with no job is released, so it gives an empty one while in use.
    job() {
      const job = used ? { prepare: () => true, draw() {} } : undefined;
      used = false;
      return job;
    },
  };
};

/** Sums the light of dense skies in an RGBA16F target and tone-maps it, so that none rounds away. */
export const hdr: Feature = { name: 'hdr', passes: { cleanup: hdrPass } };
