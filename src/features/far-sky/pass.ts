import vertex from '../../../shaders/features/far-sky/sky.vert.glsl';
import baking from '../../../shaders/features/far-sky/bake.frag.glsl';
import fragment from '../../../shaders/features/far-sky/show.frag.glsl';
import { isSoftware, rendererName } from '../../gl/identify.js';
import { Target } from '../../gl/target.js';
import { farSkyOf, flowOf } from './uniforms.js';
import type { FarSky } from './uniforms.js';
import type { Frame } from '../../sky/frame.js';
import { guardedBox } from '../../sky/geometry.js';
import type { MakePass } from '../../render/pass.js';

/** The pixels to bake in one step, and the pixels of a draft, which has fewer octaves. */
const PIXELS_ON_GPU = [200_000, 400_000];
const PIXELS_IN_SOFTWARE = [60_000, 16_000];
const STAR_LAYERS = 4;
/** The coarsest octave of noise is about a radian over this. */
const CLOUDS_A_RADIAN = 6;

/**
 * The Milky Way and the nebula. They are baked once, a strip on each frame. Until that is done,
 * and so while the camera turns or a strength is eased, a small draft is baked and scaled up.
 */
export const farSkyPass: MakePass = ({ gl, programs, quads, refuse }) => {
  const sharp = new Target(gl, gl.RGBA8);
  const draft = new Target(gl, gl.RGBA8);
  let software: boolean | undefined;
  let sky: FarSky;
  let skyText = '';
  let drafted = false;
  let rowsBaked = 0;

  return {
    release() {
      sharp.release();
      draft.release();
      skyText = '';
    },
    job(first) {
      const { view, look } = first;
      if (!look.galaxy && !look.nebula) return undefined;
      software ??= isSoftware(rendererName(gl));
      const [pixelsAStep, draftPixels] = software ? PIXELS_IN_SOFTWARE : PIXELS_ON_GPU;
      const [, , width, height] = guardedBox(view);
      const defines = { GALAXY: look.galaxy > 0, NEBULA: look.nebula > 0 };
      const FLOW = look.flow * look.nebula > 0;
      const baker = programs.get({ vertex, fragment: baking, defines });
      const showSharp = programs.get({ vertex, fragment, defines: { FLOW } });
      // Finding a draft's stars would take a software renderer several frames' time.
      const showDraft = programs.get({
        vertex,
        fragment,
        defines: { FLOW, DRAFT_STARS: !software },
      });
      // Where the Milky Way has its real place, the stars are the caller's and none is invented.
      const starLayers = first.galacticAxes ? 0 : STAR_LAYERS;
      let eye: Frame['eye'] | null = null;

      /** True if the frame's sky is not the one that was being baked. */
      function restart(frame: Frame): boolean {
        if (frame.eye === eye) return false;
        eye = frame.eye;
        sky = farSkyOf(frame);
        const text = JSON.stringify([sky, width, height]);
        if (text === skyText) return false;
        [skyText, drafted, rowsBaked] = [text, false, 0];
        return true;
      }

      function bake(scale: number, uLayers: number): void {
        const uOctaves = Math.log2((sky.uFocal * view.pixelRatio * scale) / CLOUDS_A_RADIAN) + 0.5;
        baker.use({ ...sky, uLayers, uOctaves });
        quads.draw(1);
      }

      return {
        prepare() {
          // Later, this would wait for the first draft, for which a driver may compile at length.
          if (!sharp.texture) sharp.resize(width, height);
          return ![baker, showSharp, showDraft].filter((program) => !program.ready()).length;
        },
        refine(frame) {
          if (restart(frame)) return false;
          if (rowsBaked >= height) return true;
          if (!sharp.resize(width, height)) {
            refuse('the far sky, so it is blurred');
            return true;
          }
          const rows = Math.ceil(pixelsAStep / width);
          // This runs before the painter sets blending up, so it may be a host's.
          gl.disable(gl.BLEND);
          sharp.drawInto(() => bake(1, starLayers), rowsBaked, rows);
          rowsBaked += rows;
          return rowsBaked >= height;
        },
        draw(frame) {
          restart(frame);
          const done = rowsBaked >= height;
          if (!done) {
            const scale = Math.min(Math.sqrt(draftPixels / width / height), 0.5);
            // In steps, since allocating waits for the GPU and a window's size changes on every frame.
            const [columns, rows] = [width, height].map(
              (side) => 16 * Math.ceil((side * scale) / 16),
            );
            if (!draft.resize(columns, rows)) return;
            if (!drafted) draft.drawInto(() => bake(scale, 0));
            drafted = true;
          }
          const gain = look.brightness * (frame.distantGain ?? 1);
          (done ? showSharp : showDraft).use({
            ...sky,
            uBaked: (done ? sharp : draft).texture,
            uGain: Math.min(gain, Math.sqrt(gain)),
            uFlow: flowOf(frame, sky),
            uLayers: starLayers,
          });
          // Filtering costs a software renderer a third more, so a sharp, still sky goes without.
          for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
            gl.texParameteri(gl.TEXTURE_2D, name, done && !FLOW ? gl.NEAREST : gl.LINEAR);
          quads.draw(1);
        },
      };
    },
  };
};
