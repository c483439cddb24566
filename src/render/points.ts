import fragment from '../../shaders/passes/points.frag.glsl';
import vertex from '../../shaders/passes/points.vert.glsl';
import type { Frame } from '../sky/frame.js';
import { motionOf, shapeOf } from '../sky/kinds.js';
import type { Some } from '../sky/shape.js';
import { starGlsl } from '../sky/star-uniforms.js';
import { BLOCK_STARS, BYTES_PER_STAR, FIRST_OF_CROWD } from '../sky/stars.js';
import type { MakePass } from './pass.js';
import { pointsJob, starProgram } from './star-program.js';
import { StarBuffer } from './star-store.js';

const allAlike = ({ layout, look, count }: Frame): boolean =>
  !!shapeOf(layout).alike &&
  !look.twinkle &&
  !layout.loop &&
  count.end === count.solid &&
  look.colors.every((channel, at) => channel === look.colors[at % 4]);

/** The one sprite of stars that are all alike, as `spread` in lib/light.glsl would give it. */
function sharedSprite({ view, look }: Frame): Some<typeof vertex> & Some<typeof fragment> {
  const radius = (look.size / 2) * view.pixelRatio;
  const snapped = Math.max(radius, Math.min(Math.max(Math.ceil(2 * radius - 0.01), 2), 4) / 2);
  const [red, green, blue, alpha] = look.colors;
  const peak = alpha * look.brightness * (radius / snapped) ** 2;
  return { uAlikeRadius: snapped, uAlikeLight: [red, green, blue, peak] };
}

/** The faint, round majority of the stars. */
export const pointsPass: MakePass = (kit) => {
  const { gl } = kit;
  const store = new StarBuffer(gl);
  return {
    starBytes: () => store.filled * BYTES_PER_STAR,
    release: () => store.release(),
    job(first, plan) {
      const motion = motionOf(first.layout);
      if (motion.ownPasses || plan.reserve <= plan.quadReserve) return undefined;
      // The crowd is not in order of rank, so its blocks are drawn whole and the shader picks.
      const start =
        plan.quads < FIRST_OF_CROWD
          ? plan.quads
          : Math.max(plan.quads & -BLOCK_STARS, FIRST_OF_CROWD);
      const end =
        plan.stars <= FIRST_OF_CROWD
          ? plan.stars
          : Math.ceil(plan.stars / BLOCK_STARS) * BLOCK_STARS;
      return pointsJob(kit, first, plan, (coarse) => {
        const defines = { ALIKE: !plan.modifiers.length && allAlike(first), COARSE: coarse };
        const program = starProgram(
          kit,
          first,
          plan,
          { vertex, fragment, defines },
          starGlsl(first),
        );
        return {
          prepare: (budget) =>
            store.prepare(first, plan.reserve, budget, motion.sortKey) && program.ready(),
          load: () => program.load({ ...sharedSprite(first), uRanks: [plan.quads, plan.stars] }),
          draw(frame) {
            const stars = Math.max(Math.min(end, store.filled) - start, 0);
            gl.bindVertexArray(store.vertexArray);
            program.eachMoment(frame, () => gl.drawArrays(gl.POINTS, start, stars));
          },
        };
      });
    },
  };
};
