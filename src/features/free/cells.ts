// The cells of the endless lattice that the camera can see, as free.glsl reads them.
import { drawnBox, hash, inWorld, SWAY_REACH } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { inwardSides, MOST_CELLS } from '../shared/cell-list.js';
import type { CellList } from '../shared/cell-list.js';
import { viewpointOf } from './viewpoint.js';
import type { Viewpoint } from './viewpoint.js';

/** Smaller cells fit the view more closely, and take longer to list. */
export const CELLS_TO_RANGE = 16;
/** The share of the range over which the farthest stars fade out. */
export const FAR_EDGE = 0.04;
/** Through a lens too narrow to hold this many, `count` is not kept up: most stars would be wasted. */
const FEWEST_IN_VIEW = 4;
const SIDE = 2 * CELLS_TO_RANGE + 1;

/** How far outside the view a star can still show. */
export interface Margin {
  pixels: number;
  /** The pixels of a sprite at the far end of the range, if it grows as it nears. */
  growing: number;
  streaks: boolean;
}

/** The volume in view, in cells. Each cell holds `count` over this many stars. */
export const cellsInView = (frame: Frame): number =>
  Math.max(
    (viewpointOf(frame).solidAngle / 3) * (CELLS_TO_RANGE * (1 - FAR_EDGE / 2)) ** 3,
    FEWEST_IN_VIEW,
  );

export const eyeInCells = ({ eye }: Viewpoint): number[] =>
  eye.map((at) => CELLS_TO_RANGE * at - Math.floor(CELLS_TO_RANGE * at) + CELLS_TO_RANGE);

/** The view's four sides. The cell at (x, y, z) reaches inside one if ax + by + cz + d ≥ 0. */
function sidesOf(frame: Frame, viewpoint: Viewpoint, margin: Margin): Float64Array {
  const size = drawnBox(frame.view).slice(2);
  const inward = inwardSides(viewpoint, size, margin.pixels);
  const across = -inward[1][2] - inward[0][2];
  const spread = (margin.growing * across) / size[0] + SWAY_REACH * frame.look.sway;
  const eye = eyeInCells(viewpoint);
  const sides = inward.flatMap((seen) => {
    const normal = inWorld(viewpoint.axes, seen);
    const pushed = seen.reduce((total, part, at) => total + part * viewpoint.smearShift[at], 0);
    const smear = Math.hypot(...inWorld(viewpoint.smearAxes, seen)) + Math.max(pushed, 0);
    const slack = CELLS_TO_RANGE * (spread + (margin.streaks ? smear : 0));
    const reach = normal.reduce((total, part, at) => total + Math.max(part, 0) - part * eye[at], 0);
    return [...normal, reach + slack];
  });
  return Float64Array.from(sides);
}

/** Every list is written here, since one is made for each draw. */
let words: Uint32Array | undefined;

/** Each row along z is cut to the range and to the view at once, so no cell outside is visited. */
export function listCells(frame: Frame, margin: Margin): CellList {
  words ??= new Uint32Array(2 * MOST_CELLS);
  const viewpoint = viewpointOf(frame);
  const sides = sidesOf(frame, viewpoint, margin);
  const [eyeX, eyeY, eyeZ] = eyeInCells(viewpoint);
  const [firstX, firstY, firstZ] = viewpoint.eye.map(
    (at) => (Math.floor(CELLS_TO_RANGE * at) - CELLS_TO_RANGE) | 0,
  );
  const salt = hash(frame.layout.seed + 0x9e3779b9);
  let cells = 0;

  for (let x = 0; x < SIDE; x++) {
    const gapX = Math.max(x - eyeX, eyeX - x - 1, 0);
    const slab = hash((salt + firstX + x) | 0);
    for (let y = 0; y < SIDE; y++) {
      const gapY = Math.max(y - eyeY, eyeY - y - 1, 0);
      const squared = CELLS_TO_RANGE ** 2 - gapX * gapX - gapY * gapY;
      if (squared <= 0) continue;
      let from = Math.floor(eyeZ - Math.sqrt(squared));
      let to = eyeZ + Math.sqrt(squared);
      for (let at = 0; at < 16; at += 4) {
        const inside = sides[at] * x + sides[at + 1] * y + sides[at + 3];
        const slope = sides[at + 2];
        if (slope > 0) from = Math.max(from, Math.ceil(-inside / slope));
        else if (slope < 0) to = Math.min(to, -inside / slope);
        else if (inside < 0) to = -1;
      }
      if (from > to) continue;
      const row = hash((slab + firstY + y) | 0);
      for (let z = from | 0; z <= to; z++) {
        const bits = hash((row + firstZ + z) | 0);
        words[2 * cells] = x | (y << 6) | (z << 12) | (hash(~bits) << 18);
        words[2 * cells + 1] = bits;
        cells++;
      }
    }
  }
  return { words, cells };
}
