import discVertex from '../../../shaders/features/spiral/disc.vert.glsl';
import glowFragment from '../../../shaders/features/spiral/glow.frag.glsl';
import { shedPixels } from '../../contract/drawing.js';
import type { Program } from '../../contract/drawing.js';
import { offered } from '../../contract/feature.js';
import type { MakePass } from '../../contract/feature.js';
import { clamp, densityOf, inkOf } from '../../contract/sky.js';
import type { Look, SomeUniforms, View } from '../../contract/sky.js';
import { createFarStars } from './far-stars.js';
import { createMap, mapConstants } from './map.js';
import { createNearGalaxy } from './near.js';
import { shareAround } from './orbit.js';
import { viewpointOf } from './viewpoint.js';

type Uniforms = SomeUniforms<typeof glowFragment>;

const DISC_STRIPS = 8;
/** The first frames use a map this small, while the sharp one is baked a strip at a time. */
const DRAFT_SIDE = 192;
const SMALLEST_SIDE = 256;
const LARGEST_SIDE = 2048;
const PIXELS_A_STEP = 65_536;
/** Baking a pixel costs about as much as uploading this many stars. */
const STARS_A_PIXEL = 2;
/** A camera that is nearer than this many radii may dive, so the near shaders are compiled ahead. */
const DIVING_DISTANCE = 2;

/** The share of the light that is in single stars. The glow has the rest, so the sum holds still. */
const resolvedShare = (density: number): number => 0.55 * (density / (density + 1_500_000)) ** 0.36;

/** The sharp map's side: a power of two that gives it about as many pixels as the view. */
function mapSideOf({ width, skyHeight }: View): number {
  const side = 2 ** Math.ceil(Math.log2(width * skyHeight) / 2);
  return clamp(side, SMALLEST_SIDE, LARGEST_SIDE);
}

/** One colour of a palette, times its opacity. A `power` above 1 deepens it. */
function colorAt(palette: readonly number[], slot: number, power: number): number[] {
  const [red, green, blue, opacity] = palette.slice(4 * slot);
  return [red, green, blue].map((channel) => channel ** power * opacity);
}

/** Young stars take the start of the palette, old ones a late part, and gas the nebula's second quarter. */
function colorsOf(look: Look): Uniforms {
  const palette = look.colors;
  const gasColors = offered('gasColors')[0]?.(look) ?? palette;
  return {
    uYoungColor: colorAt(palette, 2, 1.6),
    uOldColor: colorAt(palette, 24, 1),
    uGasColor: colorAt(gasColors, 10, 0.9),
  };
}

/** The spiral galaxy of `orbit`: a glow, and as many of its stars as the count gives. */
export const spiralPass: MakePass = (kit) => {
  const { programs, quads } = kit;
  const draftMap = createMap(kit);
  const sharpMap = createMap(kit);
  const farStars = createFarStars(kit);
  const nearGalaxy = createNearGalaxy(kit);

  const glowProgram = (grazing: number): Program<Uniforms> =>
    programs.get({
      vertex: discVertex,
      fragment: glowFragment,
      defines: { ...mapConstants, DISC_STRIPS, THIN: grazing === 0 },
    });

  return {
    share: (frame) => (frame.layout.motion === 'orbit' ? 1 - shareAround(frame) : 0),
    starBytes: () => nearGalaxy.starBytes(),
    release() {
      for (const held of [farStars, draftMap.target, sharpMap.target, nearGalaxy]) held.release();
    },
    job(first, plan) {
      const { view, layout, look, count } = first;
      const solid = Math.round(count.solid * (1 - plan.share));
      const end = Math.round(count.end * (1 - plan.share));
      if (layout.motion !== 'orbit' || !end) return undefined;

      const resolved = resolvedShare(densityOf(first));
      const firstGlow = glowProgram(viewpointOf(first).grazing);
      const farJob = farStars.job(first, plan, { solid, end, resolved });
      const mayDive = first.eye || look.distance < DIVING_DISTANCE;
      let nearJob = mayDive ? nearGalaxy.job(first, plan) : undefined;
      const steady = { ...colorsOf(look), uInk: inkOf(look) };
      const side = mapSideOf(view);

      function bestMap(): WebGLTexture | null {
        const isBaked = sharpMap.bake(layout.seed, side, 0);
        return (isBaked && sharpMap.target.texture) || draftMap.target.texture;
      }

      return {
        prepare: (budget) =>
          draftMap.bake(layout.seed, DRAFT_SIDE, budget / STARS_A_PIXEL) &&
          firstGlow.ready() &&
          farJob.prepare() &&
          (nearJob?.prepare(budget / STARS_A_PIXEL) ?? true),
        refine: (frame) => sharpMap.bake(layout.seed, side, shedPixels(frame, PIXELS_A_STEP)),
        load: farJob.load,
        draw(frame) {
          const viewpoint = viewpointOf(frame);
          const { near, inside, grazing } = viewpoint;
          const inStars = resolved * (1 - 0.4 * near);
          const shared = {
            ...steady,
            uMap: bestMap(),
            uEye: viewpoint.eye,
            uGalaxyAxes: viewpoint.axes,
            uLens: [...viewpoint.scale, ...viewpoint.shift],
            uGlowGain: [1 - inStars, 1 - 0.8 * inStars].map((share) => share * look.brightness),
            uNearness: near,
            uInside: inside,
            uGrazing: grazing,
          };
          if (near) {
            nearJob ??= nearGalaxy.job(first, plan);
            nearJob.draw(frame, near, shared);
          } else {
            glowProgram(grazing).use(shared);
            quads.draw(DISC_STRIPS);
          }
          farJob.draw(frame, viewpoint, shared);
        },
      };
    },
  };
};
