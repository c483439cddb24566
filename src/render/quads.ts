import fragment from '../../shaders/passes/quads.frag.glsl';
import vertex from '../../shaders/passes/quads.vert.glsl';
import { QUADS_IN_BATCH } from '../gl/quad-batch.js';
import { starGlsl } from '../sky/star-uniforms.js';
import { motionOf } from '../sky/kinds.js';
import { inkOf } from '../sky/light.js';
import { BYTES_PER_STAR } from '../sky/stars.js';
import type { MakePass } from './pass.js';
import { starProgram } from './star-program.js';
import { StarTexture } from './star-store.js';

/** Halos, streaks and anything too large to be a point. */
export const quadsPass: MakePass = (kit) => {
  const store = new StarTexture(kit.gl);
  return {
    starBytes: () => store.filled * BYTES_PER_STAR,
    release: () => store.release(),
    job(first, plan) {
      const motion = motionOf(first.layout);
      if (motion.ownPasses || !plan.quadReserve) return undefined;
      const defines = { QUADS: true, HALOS: plan.haloRanks > 0 };
      const program = starProgram(kit, first, plan, { vertex, fragment, defines }, starGlsl(first));
      /** Copy 0 is the star itself. The later ones let a large sprite slide over an edge. */
      function drawCopies(wanted: number, copies: number, firstCopy: number): void {
        const stars = Math.min(wanted, store.filled);
        const instances = Math.ceil((stars * copies) / QUADS_IN_BATCH);
        if (!instances) return;
        const batch = Math.ceil((stars * copies) / instances);
        program.use({
          uQuadsInBatch: batch,
          uStarsToDraw: stars,
          uCopies: copies,
          uFirstCopy: firstCopy,
        });
        kit.quads.draw(batch, instances);
      }
      return {
        prepare: (budget) => store.prepare(first, plan.quadReserve, budget) && program.ready(),
        load: () => program.load({ uInk: inkOf(first.look) }),
        draw(frame) {
          program.use({ uStars: store.texture });
          program.eachMoment(frame, () => {
            drawCopies(plan.copied, motion.copies, 1);
            drawCopies(plan.quads, 1, 0);
          });
        },
      };
    },
  };
};
