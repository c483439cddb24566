import pointsFragment from '../../../shaders/passes/points.frag.glsl';
import discVertex from '../../../shaders/features/spiral/disc.vert.glsl';
import glowFragment from '../../../shaders/features/spiral/glow.frag.glsl';
import starsVertex from '../../../shaders/features/spiral/stars.vert.glsl';
import type { Program } from '../../gl/programs.js';
import type { MakePass } from '../../render/pass.js';
import { starProgram } from '../../render/star-program.js';
import type { Some } from '../../sky/shape.js';
import { StarBuffer } from '../../render/star-store.js';
import { countFade } from '../../sky/star-uniforms.js';
import type { Look } from '../../sky/frame.js';
import { fract } from '../../sky/geometry.js';
import { densityOf, inkOf } from '../../sky/light.js';
import { BLOCK_STARS, BYTES_PER_STAR, FIRST_OF_CROWD } from '../../sky/stars.js';
import type { SortKey } from '../../sky/stars.js';
import { createMap, mapConstants } from './map.js';
import { createNearGalaxy } from './near.js';
import { shareAround } from './orbit.js';
import { PATTERN_TURNS, viewpointOf } from './viewpoint.js';

type Uniforms = Some<typeof glowFragment>;

/** Stars circle in this many rings, each at a whole number of parts of TURN_RATE. */
const RINGS = 64;
const TURN_RATE = 4096;
/** The share of the stars that are in the bulge. */
const BULGE_STARS = 0.08;
const DISC_STRIPS = 8;
/** The first frames use a map this small, while the sharp one is baked a strip at a time. */
const DRAFT_SIDE = 192;
const PIXELS_A_STEP = 65_536;
/** Baking a pixel costs about as much as uploading this many stars. */
const STARS_A_PIXEL = 2;

const byRingAndAngle: SortKey = (radius, angle) =>
  Math.floor(radius * RINGS) * 512 + Math.floor(angle * 512);

/** The share of the light that is in single stars. The glow has the rest, so the sum holds still. */
const resolvedShare = (density: number): number => 0.55 * (density / (density + 1_500_000)) ** 0.36;

/** Young stars take the start of the palette, old ones a late part, and gas the nebula's second quarter. */
function colorsOf(look: Look): Uniforms {
  // The gas's colours are the far sky's option, where there is a far sky.
  const { colors: palette, nebulaColors = palette } = look as Look & {
    nebulaColors?: readonly number[];
  };
  const slot = (colors: readonly number[], at: number, power: number): number[] =>
    colors.slice(4 * at, 4 * at + 3).map((channel) => channel ** power * colors[4 * at + 3]);
  return {
    uYoungColor: slot(palette, 2, 1.6),
    uOldColor: slot(palette, 24, 1),
    uGasColor: slot(nebulaColors, 10, 0.9),
  };
}

/** The spiral galaxy of `orbit`: a glow, and as many of its stars as the count gives. */
export const spiralPass: MakePass = (kit) => {
  const { gl, programs, quads } = kit;
  const store = new StarBuffer(gl);
  const [draft, sharp] = [createMap(kit), createMap(kit)];
  const nearGalaxy = createNearGalaxy(kit);
  return {
    share: (frame) => (frame.layout.motion === 'orbit' ? 1 - shareAround(frame) : 0),
    starBytes: () => store.filled * BYTES_PER_STAR + nearGalaxy.starBytes(),
    release() {
      for (const held of [store, draft.target, sharp.target, nearGalaxy]) held.release();
    },
    job(first, plan) {
      const { view, layout, look, count } = first;
      const [solid, end, target] = [count.solid, count.end, count.target].map((stars) =>
        Math.round(stars * (1 - plan.share)),
      );
      if (layout.motion !== 'orbit' || !end) return undefined;

      const glowFor = (grazing: number): Program<Uniforms> =>
        programs.get({
          vertex: discVertex,
          fragment: glowFragment,
          defines: { ...mapConstants, DISC_STRIPS, THIN: !grazing },
        });
      const glow = glowFor(viewpointOf(first).grazing);
      const points = starProgram(kit, first, plan, {
        vertex: starsVertex,
        fragment: pointsFragment,
        defines: { ...mapConstants, RINGS, TURN_RATE, BULGE_STARS, COARSE: true },
      });
      // A camera that may come near has those shaders compiled ahead.
      const mayDive = first.eye || look.distance < 2;
      let nearJob = mayDive ? nearGalaxy.job(first, plan) : undefined;
      const resolved = resolvedShare(densityOf(first));
      const steady = { ...colorsOf(look), uInk: inkOf(look) };
      const side =
        2 ** Math.min(Math.max(Math.ceil(Math.log2(view.width * view.skyHeight) / 2), 8), 11);
      return {
        prepare: (budget) =>
          store.prepare(first, Math.max(end, target), budget, byRingAndAngle) &&
          draft.bake(layout.seed, DRAFT_SIDE, budget / STARS_A_PIXEL) &&
          ![glow, points].filter((program) => !program.ready()).length &&
          (nearJob?.prepare(budget / STARS_A_PIXEL) ?? true),
        refine: () => sharp.bake(layout.seed, side, PIXELS_A_STEP),
        load: () => points.load(),
        draw(frame) {
          const viewpoint = viewpointOf(frame);
          const { near, grazing, focal } = viewpoint;
          const inStars = resolved * (1 - 0.4 * near);
          const shared = {
            ...steady,
            uMap:
              (sharp.bake(layout.seed, side, 0) && sharp.target.texture) || draft.target.texture,
            uEye: viewpoint.eye,
            uGalaxyAxes: viewpoint.axes,
            uLens: [...viewpoint.scale, ...viewpoint.shift],
            uGlowGain: [1 - inStars, 1 - 0.8 * inStars].map((share) => share * look.brightness),
            uNearness: [near, viewpoint.inside, grazing],
          };
          if (near) (nearJob ??= nearGalaxy.job(first, plan)).draw(frame, near, shared);
          else {
            glowFor(grazing).use(shared);
            quads.draw(DISC_STRIPS);
          }

          // As the near stars come, these go, the last ranks first.
          const [farSolid, farEnd] = [solid * (1 - near) ** 2, end * (1 - near)];
          const whole = farEnd > FIRST_OF_CROWD ? BLOCK_STARS : 1;
          const stars = Math.min(Math.ceil(farEnd / whole) * whole, store.filled);
          gl.bindVertexArray(store.vertexArray);
          points.eachMoment(frame, (moment) => {
            points.use({
              ...shared,
              uCountFade: countFade(farSolid, farEnd),
              uStarLight: (2 * resolved * focal * focal) / (solid + end),
              uTurn: (fract((moment.travel * PATTERN_TURNS) / TURN_RATE) * 2 ** 32) >>> 0,
              uArmsTurn: viewpoint.turned,
            });
            gl.drawArrays(gl.POINTS, 0, stars);
          });
        },
      };
    },
  };
};
