import haloVertex from '../../../shaders/features/catalog/halos.vert.glsl';
import pointVertex from '../../../shaders/features/catalog/points.vert.glsl';
import pointFragment from '../../../shaders/passes/points.frag.glsl';
import haloFragment from '../../../shaders/passes/quads.frag.glsl';
import type { MakePass } from '../../render/pass.js';
import { starProgram } from '../../render/star-program.js';
import { seenBy } from '../../sky/lens.js';
import { inkOf, lightConstants } from '../../sky/light.js';
import { eachStarNear, STARS_A_STEP, STRIDE } from './pack.js';
import { drawPairs } from './pairs.js';
import type { OwnStars } from './stars.js';
import { CELL_RADIUS, createStore } from './store.js';
import type { Cell, Store } from './store.js';
import { viewerOf } from './viewer.js';
import type { Viewer } from './viewer.js';

/** With less light than this, in smallest sprites, a star has no halo that could be seen. */
const HALO_LIGHT = 2;
const MOST_HALOS = 2048;
/** An own star costs this many times as much to prepare as an invented one. */
const COST = 6;

const uniformsOf = ({ axes, position, exposure }: Viewer): object => ({
  uCameraAxes: axes,
  uEye: position,
  uExposure: exposure,
});

/** The cells that reach into the cone which holds the view. */
function cellsInView(cells: Cell[], { axes, scale, shift, position }: Viewer): Cell[] {
  const reach = Math.atan(Math.hypot(...scale) + Math.hypot(...shift)) + CELL_RADIUS;
  const moved = Math.hypot(...position);
  return cells.filter(({ centre, nearest }) => {
    const angle = Math.acos(-seenBy(axes, centre)[2] / Math.hypot(...centre));
    // Parallax widens a cell. Once the eye is as far out as a star, this is NaN and the cell is kept.
    return !(angle > reach + Math.asin(moved / nearest));
  });
}

/** Cells that follow each other in the buffer share a draw call. */
function drawCells(gl: WebGL2RenderingContext, cells: Cell[]): void {
  let stars = 0;
  cells.forEach(({ first, packed }, at) => {
    const end = first + packed.length / STRIDE;
    stars += end - first;
    if (cells[at + 1]?.first === end) return;
    gl.drawArrays(gl.POINTS, end - stars, stars);
    stars = 0;
  });
}

/** Eight floats for each star that gets a halo. While there are too many, the fainter ones lose theirs. */
function brightest(cells: Cell[], viewer: Viewer, brightness: number): number[] {
  const forward = viewer.axes.slice(6).map((part) => -part);
  let least = HALO_LIGHT / viewer.exposure / brightness;
  let found: number[][] = [];
  for (const { packed } of cells) {
    eachStarNear(packed, viewer.position, forward, 0, least, (at, flux) => {
      if (flux > least) found.push([...packed.subarray(at, at + STRIDE), flux, 0, 0]);
      while (found.length > MOST_HALOS) {
        least *= 2;
        found = found.filter((star) => star[STRIDE] > least);
      }
    });
  }
  return found.flat();
}

/** Every own star is a point, and those that are bright from where the camera is get a halo too. */
export const starsPass: MakePass = (kit) => {
  const { gl } = kit;
  /** The stars that are drawn, and the ones that are being uploaded to follow them. */
  const stores = new Map<OwnStars, Store>();
  function keepOnly(...kept: unknown[]): void {
    for (const [stars, store] of stores) {
      if (!kept.includes(stars) && stores.delete(stars)) store.release();
    }
  }
  let shown: OwnStars | undefined;
  let coming: OwnStars | undefined;

  return {
    starBytes: () => [...stores.keys()].reduce((sum, { count }) => sum + 4 * STRIDE * count, 0),
    release: keepOnly,
    job(first, plan) {
      const { ownStars: stars, layout, look } = first;
      if (!stars || layout.motion !== 'free') return undefined;
      keepOnly(shown, (coming = stars));
      const store = stores.get(stars) ?? createStore(gl, stars, kit.refuse);
      stores.set(stars, store);
      // With no float target to sum in, the faintest stars are rounded at random.
      const defines = { ...lightConstants, STREAKS: false, COARSE: true };
      const points = starProgram(kit, first, plan, {
        vertex: pointVertex,
        fragment: pointFragment,
        defines,
      });
      const halos = starProgram(kit, first, plan, {
        vertex: haloVertex,
        fragment: haloFragment,
        defines: { ...defines, QUADS: true, HALOS: true },
      });
      const unranked = {
        uCountFade: [1, 1],
        uRankScale: 0,
        uDeepening: 0,
        uQuadRanks: [0, 0],
        uGlow: look.glow,
        uInk: inkOf(look),
      };

      return {
        prepare(budget) {
          for (; budget > 0; budget -= COST * STARS_A_STEP) {
            if (store.steps.next().done) return points.ready() && halos.ready();
          }
          return false;
        },
        load() {
          keepOnly((shown = stars), coming);
          points.load(unranked);
          halos.load(unranked);
        },
        draw(frame) {
          const bright: number[][] = [];
          points.eachMoment(frame, (moment) => {
            const viewer = viewerOf(moment);
            const cells = cellsInView(store.cells, viewer);
            points.use(uniformsOf(viewer));
            if (cells.length) gl.bindVertexArray(store.vertexArray);
            drawCells(gl, cells);
            bright.push(look.glow ? brightest(cells, viewer, look.brightness) : []);
          });
          halos.eachMoment(frame, (moment) => {
            halos.use(uniformsOf(viewerOf(moment)));
            drawPairs(kit.quads, halos, bright.shift() as number[]);
          });
        },
      };
    },
  };
};
