import fragment from '../../shaders/passes/points.frag.glsl';
import vertex from '../../shaders/passes/points.vert.glsl';
import { clamp } from '../options/clamp.js';
import type { Frame } from '../sky/frame.js';
import { motionOf, shapeOf } from '../sky/kinds.js';
import type { Plan, SomeUniforms } from '../sky/shape.js';
import { starGlsl } from '../sky/star-uniforms.js';
import { BLOCK_STARS, BYTES_PER_STAR, FIRST_OF_CROWD } from '../sky/stars.js';
import type { MakePass } from './pass.js';
import { pointsJob, starProgram } from './star-program.js';
import { StarBuffer } from './star-store.js';

/** Whether every star has the same sprite, so that the shader need not work it out. */
function allAlike({ layout, look, count }: Frame): boolean {
  const someFade = look.twinkle > 0 || layout.loop > 0 || count.end !== count.solid;
  const oneColor = look.colors.every((channel, at) => channel === look.colors[at % 4]);
  return Boolean(shapeOf(layout).alike) && !someFade && oneColor;
}

/** The crowd is not in order of rank, so its blocks are drawn whole and the shader picks. */
function spanToDraw({ quads, stars }: Plan): { start: number; end: number } {
  const firstBlock = Math.floor(quads / BLOCK_STARS) * BLOCK_STARS;
  const pastLastBlock = Math.ceil(stars / BLOCK_STARS) * BLOCK_STARS;
  return {
    start: quads < FIRST_OF_CROWD ? quads : Math.max(firstBlock, FIRST_OF_CROWD),
    end: stars <= FIRST_OF_CROWD ? stars : pastLastBlock,
  };
}

/** The one sprite of stars that are all alike, as `spread` in lib/light.glsl would give it. */
function sharedSprite({
  view,
  look,
}: Frame): SomeUniforms<typeof vertex> & SomeUniforms<typeof fragment> {
  const radius = (look.size / 2) * view.pixelRatio;
  const snapped = Math.max(radius, clamp(Math.ceil(2 * radius - 0.01), 2, 4) / 2);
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
      const { start, end } = spanToDraw(plan);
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
          load: () =>
            program.load({ ...sharedSprite(first), uFirstRank: plan.quads, uEndRank: plan.stars }),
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
