// What the galaxy is from near: a glow that is drawn small and scaled up, and stars in lattices.
import screen from '../../../shaders/lib/screen.glsl';
import pointsFragment from '../../../shaders/passes/points.frag.glsl';
import quadsFragment from '../../../shaders/passes/quads.frag.glsl';
import enlargeFragment from '../../../shaders/features/spiral/enlarge.frag.glsl';
import glowFragment from '../../../shaders/features/spiral/glow.frag.glsl';
import pointsVertex from '../../../shaders/features/spiral/near-points.vert.glsl';
import quadsVertex from '../../../shaders/features/spiral/near-quads.vert.glsl';
import { starProgram, Target } from '../../contract/drawing.js';
import type { DrawPlan, Kit, Pass } from '../../contract/feature.js';
import { countFade, guardedBox, shapeOf } from '../../contract/sky.js';
import type { Frame, SomeUniforms } from '../../contract/sky.js';
import { CELLS_IN_ROW } from '../shared/cell-list.js';
import { CellBuffers, CellTexture } from '../shared/cell-stores.js';
import { LATTICES, listCells, SLAB } from './cells.js';
import { createMap, mapConstants } from './map.js';

/** A pixel of the glow is this many buffer pixels wide. From near, the map's are about as wide. */
const GLOW_PIXEL = 4;
const DETAIL_SIDE = 256;
/** The share of `count` that is kept in view. Cells at the edges add about two thirds as many again. */
const IN_VIEW = 0.92;
/** The last stars fade over this share of the ranks, since the camera changes how many there are. */
const FADING = 0.15;
/** With fewer cells in view than this, `count` is not kept up, since most stars would be wasted. */
const FEWEST_IN_VIEW = 60;

export interface NearJob {
  prepare(pixels: number): boolean;
  /** `near` is the viewpoint's, and `shared` is the glow's uniforms, which include the camera's. */
  draw(frame: Frame, near: number, shared: SomeUniforms<typeof glowFragment>): void;
}

export interface NearGalaxy extends Required<Pick<Pass, 'starBytes' | 'release'>> {
  job(first: Frame, plan: DrawPlan): NearJob;
}

export function createNearGalaxy(kit: Kit): NearGalaxy {
  const { gl, programs, quads } = kit;
  const pointStore = new CellBuffers(gl);
  const quadStore = new CellTexture(kit);
  const detail = createMap(kit, true);
  const small = new Target(gl, gl.RGBA8, gl.LINEAR);
  return {
    starBytes: () => pointStore.bytes,
    release() {
      for (const held of [pointStore, quadStore, detail.target, small]) held.release();
    },
    job(first, around) {
      const { view, layout, count } = first;
      // The plan is for the stars around the galaxy, of which most are out of view.
      const haloRanks = around.haloRanks / around.overscan;
      const plan = { ...around, overscan: 1, share: 1 - around.share, haloRanks };
      const defines = { ...mapConstants, SLAB, CELLS_IN_ROW, STREAKS: false, NEAR: true };
      const { glsl } = shapeOf(layout);
      const points = starProgram(
        kit,
        first,
        plan,
        { vertex: pointsVertex, fragment: pointsFragment, defines },
        glsl,
      );
      const halos = starProgram(
        kit,
        first,
        plan,
        {
          vertex: quadsVertex,
          fragment: quadsFragment,
          defines: { ...defines, QUADS: true, HALOS: true },
        },
        glsl,
      );
      const glow = programs.get({ vertex: screen, fragment: glowFragment, defines });
      const enlarge = programs.get({ vertex: screen, fragment: enlargeFragment });
      const [, , width, height] = guardedBox(view).map((side) => Math.ceil(side / GLOW_PIXEL));
      return {
        prepare: (pixels) =>
          [points, halos, glow, enlarge].every((program) => program.ready()) &&
          detail.bake(0, DETAIL_SIDE, pixels),
        draw(frame, near, shared) {
          if (!small.resize(width, height)) return kit.refuse('the galaxy');
          // A host's camera can come near with no warning.
          detail.bake(0, DETAIL_SIDE, Infinity);
          const image = { uGlowImage: small.texture };
          glow.use({ ...shared, uDetail: detail.target.texture });
          small.drawInto(() => quads.draw(1));
          enlarge.use(image);
          quads.draw(1);

          // Every tile of an export must give a cell as many stars as the whole view does.
          const wholeView = { ...view, tile: undefined };
          const whole = view.tile ? listCells({ ...frame, view: wholeView }) : undefined;
          const list = listCells(frame);
          const cells = Math.max((whole ?? list).inView, FEWEST_IN_VIEW);
          const share = plan.share * near * IN_VIEW;
          const end = count.end * share;
          // The stars of each cell that are bright enough to be quads.
          const bright = around.quads ? Math.min(haloRanks, end) / cells : 0;
          const uniforms = {
            ...shared,
            ...image,
            uLattices: LATTICES.flatMap(({ width, height, range }) => [width, height, range]),
            uCellsInView: cells,
            uCountFade: countFade(count.solid * share * (1 - FADING), end),
            uFirstPoint: bright,
          };
          points.load(uniforms);
          points.eachMoment(frame, () => pointStore.draw(list, Math.floor(bright), end / cells));
          halos.load(uniforms);
          halos.eachMoment(frame, () => quadStore.draw(halos, list, bright, image));
        },
      };
    },
  };
}
