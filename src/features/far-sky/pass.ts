import baking from '../../../shaders/features/far-sky/bake.frag.glsl';
import fragment from '../../../shaders/features/far-sky/show.frag.glsl';
import vertex from '../../../shaders/features/far-sky/sky.vert.glsl';
import { setFilter, shedPixels, Target } from '../../contract/drawing.js';
import type { MakePass } from '../../contract/feature.js';
import { guardedBox } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { farSkyOf, flowOf } from './uniforms.js';
import type { FarSky } from './uniforms.js';

const STAR_LAYERS = 4;
/** The coarsest octave of noise is about a radian over this. */
const CLOUDS_A_RADIAN = 6;
/** A draft has at most this share of the picture's pixels. */
const LARGEST_DRAFT = 1 / 4;
/** Its sides are multiples of this, since allocating waits for the GPU and a dragged window keeps resizing. */
const DRAFT_STEP = 16;

/** How far the baking of one view of the sky has got. */
interface Bake {
  sky: FarSky;
  /** All that its pixels depend on, as text. */
  key: string;
  hasDraft: boolean;
  sharpRows: number;
}

/**
 * The Milky Way and the nebula. They are baked once, a strip on each frame. Until that is done,
 * and so while the camera turns or a strength is eased, a small draft is baked and scaled up.
 * Both the strips and the draft shrink with the frame's `detail`.
 */
export const farSkyPass: MakePass = ({ gl, device, programs, quads, refuse }) => {
  const sharp = new Target(gl, gl.RGBA8);
  const draft = new Target(gl, gl.RGBA8);
  let latest: Bake | undefined;

  return {
    release() {
      sharp.release();
      draft.release();
      latest = undefined;
    },
    job(first) {
      const { view, look } = first;
      if (!look.galaxy && !look.nebula) return undefined;
      const [, , width, height] = guardedBox(view);
      const flows = look.flow * look.nebula > 0;
      // Where the Milky Way has its real place, the stars are the caller's and none is invented.
      const starLayers = first.galacticAxes ? 0 : STAR_LAYERS;
      const baker = programs.get({
        vertex,
        fragment: baking,
        defines: { GALAXY: look.galaxy > 0, NEBULA: look.nebula > 0 },
      });
      const showSharp = programs.get({ vertex, fragment, defines: { FLOW: flows } });
      const showDraft = programs.get({
        vertex,
        fragment,
        defines: { FLOW: flows, DRAFT_STARS: device.draftStars },
      });
      /** The bake that this job last used, and the host's camera that it was for. */
      let used: { bake: Bake; eye: Frame['eye'] } | undefined;

      /** Within a run, only a host's camera can change the sky. */
      function bakeFor(frame: Frame): Bake {
        if (used && used.bake === latest && used.eye === frame.eye) return used.bake;
        const sky = farSkyOf(frame);
        const key = JSON.stringify([sky, width, height]);
        if (latest?.key !== key) latest = { sky, key, hasDraft: false, sharpRows: 0 };
        used = { bake: latest, eye: frame.eye };
        return latest;
      }

      /** `scale` is the target's size over the picture's. A smaller one can show fewer octaves. */
      function drawClouds(sky: FarSky, scale: number, uLayers: number): void {
        const uOctaves = Math.log2((sky.uFocal * view.pixelRatio * scale) / CLOUDS_A_RADIAN) + 0.5;
        baker.use({ ...sky, uLayers, uOctaves });
        quads.draw(1);
      }

      /** False if there is no memory for it. */
      function bakeDraft(bake: Bake, frame: Frame): boolean {
        if (bake.hasDraft) return true;
        const pixels = Math.min(device.draftPixels, LARGEST_DRAFT * width * height);
        const scale = Math.sqrt(shedPixels(frame, pixels) / width / height);
        const scaled = (side: number): number =>
          DRAFT_STEP * Math.ceil((side * scale) / DRAFT_STEP);
        if (!draft.resize(scaled(width), scaled(height))) return false;
        draft.drawInto(() => drawClouds(bake.sky, scale, 0));
        bake.hasDraft = true;
        return true;
      }

      return {
        prepare() {
          // Later, this would wait for the first draft, for which a driver may compile at length.
          if (!sharp.texture) sharp.resize(width, height);
          return [baker, showSharp, showDraft].every((program) => program.ready());
        },
        refine(frame) {
          const last = latest;
          const bake = bakeFor(frame);
          // A sky that has just changed will probably change again, so a strip would be wasted.
          if (bake !== last) return false;
          if (bake.sharpRows >= height) return true;
          if (!sharp.resize(width, height)) {
            refuse('the far sky, so it is blurred');
            return true;
          }
          const rows = Math.ceil(shedPixels(frame, device.bakePixels) / width);
          // This runs before the painter sets blending up, so it may be a host's.
          gl.disable(gl.BLEND);
          sharp.drawInto(() => drawClouds(bake.sky, 1, starLayers), bake.sharpRows, rows);
          bake.sharpRows += rows;
          return bake.sharpRows >= height;
        },
        draw(frame) {
          const bake = bakeFor(frame);
          const isDraft = bake.sharpRows < height;
          if (isDraft && !bakeDraft(bake, frame)) return;
          const gain = look.brightness * (frame.distantGain ?? 1);
          const program = isDraft ? showDraft : showSharp;
          program.use({
            ...bake.sky,
            uBaked: isDraft ? draft.texture : sharp.texture,
            uGain: Math.min(gain, Math.sqrt(gain)),
            uFlow: flowOf(frame, bake.sky),
            uLayers: starLayers,
          });
          // Filtering costs a software renderer a third more, so a sharp, still sky goes without.
          setFilter(gl, isDraft || flows ? gl.LINEAR : gl.NEAREST);
          quads.draw(1);
        },
      };
    },
  };
};
