// The two passes of `free`. Each cell's first few stars are quads, and the rest are points.
import pointFragment from '../../../shaders/passes/points.frag.glsl';
import quadFragment from '../../../shaders/passes/quads.frag.glsl';
import pointVertex from '../../../shaders/features/free/points.vert.glsl';
import quadVertex from '../../../shaders/features/free/quads.vert.glsl';
import { pointsJob, starProgram } from '../../contract/drawing.js';
import type { MakePass } from '../../contract/feature.js';
import { GUARD, inkOf, shapeOf, starGlsl } from '../../contract/sky.js';
import type { Frame, Plan } from '../../contract/sky.js';
import { cellsInView, listCells } from './cells.js';
import { CellBuffers, CellTexture } from '../shared/cell-stores.js';

/** In smallest radii: how far a flake reaches at the far end of the range, and a bright star's halo. */
const FLAKE_REACH = 3;
const HALO_REACH = 12;

const isFree = ({ layout }: Frame): boolean => layout.motion === 'free';

/** The stars in each cell, and how many of them are quads. A host's lens can change both on any frame. */
function starsInCell(frame: Frame, plan: Plan): { all: number; quads: number } {
  const cells = cellsInView(frame);
  return { all: plan.stars / cells, quads: Math.ceil(plan.quads / cells) };
}

export const freePointsPass: MakePass = (kit) => {
  const store = new CellBuffers(kit.gl);
  return {
    starBytes: () => store.bytes,
    release: () => store.release(),
    job(first, plan) {
      if (!isFree(first) || plan.reserve <= plan.quadReserve) return undefined;
      const { view, layout, look } = first;
      const shape = shapeOf(layout);
      const pixels = 1 + (look.size / 2) * shape.largestCore * view.pixelRatio;
      const margin = { pixels, growing: 0, streaks: false };
      return pointsJob(kit, first, plan, (coarse) => {
        const source = {
          vertex: pointVertex,
          fragment: pointFragment,
          defines: { COARSE: coarse },
        };
        const program = starProgram(kit, first, plan, source, starGlsl(first));
        return {
          prepare: program.ready,
          load: program.load,
          draw(frame) {
            const { all, quads } = starsInCell(frame, plan);
            if (all <= quads) return;
            program.eachMoment(frame, (moment) =>
              store.draw(listCells(moment, margin), quads, all),
            );
          },
        };
      });
    },
  };
};

export const freeQuadsPass: MakePass = (kit) => {
  const store = new CellTexture(kit);
  return {
    release: () => store.release(),
    job(first, plan) {
      if (!isFree(first) || !plan.quadReserve) return undefined;
      const { view, look } = first;
      const program = starProgram(
        kit,
        first,
        plan,
        {
          vertex: quadVertex,
          fragment: quadFragment,
          defines: { QUADS: true, HALOS: plan.haloRanks > 0 },
        },
        starGlsl(first),
      );
      const halos = plan.haloRanks > 0;
      const reach = FLAKE_REACH + (halos ? HALO_REACH * Math.sqrt(look.glow) : 0);
      const growing = reach * (look.size / 2) * view.pixelRatio;
      const margin = { pixels: halos ? GUARD : 0, growing, streaks: true };
      return {
        prepare: program.ready,
        load: () => program.load({ uInk: inkOf(look) }),
        draw(frame) {
          const { all, quads } = starsInCell(frame, plan);
          const stars = Math.min(all, quads);
          program.eachMoment(frame, (moment) =>
            store.draw(program, listCells(moment, margin), stars),
          );
        },
      };
    },
  };
};
