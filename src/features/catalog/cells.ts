// Own stars are kept in cells of about one direction, and within a cell the brightest come first.
// So a frame can skip the cells that are out of view, and knows where each one's faint stars start.
import { clamp, seenBy } from '../../contract/sky.js';
import { LUMINOSITY, squareDistance, STARS_A_STEP, STRIDE } from './pack.js';
import type { Viewer } from './viewer.js';

/** A star's cell is its direction from the origin, times this and rounded. */
const CELLS_A_RADIAN = 8;
const SIDE = 2 * CELLS_A_RADIAN + 1;
export const CELLS = SIDE ** 3;
/** In radians, from a cell's centre to its corner. */
const CELL_RADIUS = 0.11;

/** Fluxes are sorted as whole numbers: this many to each halving, for this many halvings each way. */
const STEPS_AN_OCTAVE = 256;
const OCTAVES = 200;

export interface Cell {
  /** A unit vector. */
  centre: number[];
  /** The least distance from the origin of any of its stars. */
  nearest: number;
  /** Its first star's place in the buffer. */
  first: number;
  count: number;
  packed: Float32Array;
}

/** Neighbours on the sky mostly have neighbouring indices. */
export function cellIndexOf(packed: Float32Array, star: number): number {
  const scale = CELLS_A_RADIAN / (Math.sqrt(squareDistance(packed, star)) || 1);
  let index = 0;
  for (let axis = 0; axis < 3; axis++) {
    const step = Math.floor(packed[STRIDE * star + axis] * scale + 0.5);
    index = index * SIDE + step + CELLS_A_RADIAN;
  }
  return index;
}

export function centreOfCell(index: number): number[] {
  const steps = [SIDE * SIDE, SIDE, 1].map(
    (stride) => (Math.floor(index / stride) % SIDE) - CELLS_A_RADIAN,
  );
  const length = Math.hypot(...steps) || 1;
  return steps.map((step) => step / length);
}

/** A whole number from 0 up, which grows as the flux falls. */
function faintnessOf(flux: number): number {
  const octaves = clamp(-Math.log2(flux), -OCTAVES, OCTAVES);
  return Math.floor((octaves + OCTAVES) * STEPS_AN_OCTAVE);
}

const faintnessAtOrigin = (packed: Float32Array, star: number): number =>
  faintnessOf(Math.abs(packed[STRIDE * star + LUMINOSITY]) / squareDistance(packed, star));

/** A packed copy of at most `STARS_A_STEP` of the stars, brightest first as the origin sees them. */
export function sortedByFlux(packed: Float32Array, stars: number[]): Float32Array {
  // A typed array sorts far faster with no comparator, so each key holds its own index.
  const keys = new Uint32Array(stars.length);
  for (let at = 0; at < stars.length; at++) {
    keys[at] = faintnessAtOrigin(packed, stars[at]) * STARS_A_STEP + at;
  }
  keys.sort();
  const sorted = new Float32Array(STRIDE * stars.length);
  for (let at = 0; at < stars.length; at++) {
    const star = stars[keys[at] % STARS_A_STEP];
    for (let part = 0; part < STRIDE; part++) {
      sorted[STRIDE * at + part] = packed[STRIDE * star + part];
    }
  }
  return sorted;
}

/** How many of a cell's first stars could reach this flux at the viewer. None after them can. */
export function countBrighter(cell: Cell, { position }: Viewer, flux: number): number {
  // No star has come nearer by more than the viewer has moved.
  const shareLeft = 1 - Math.hypot(...position) / cell.nearest;
  if (!(shareLeft > 0)) return cell.count;
  const limit = faintnessOf(flux * shareLeft ** 2);
  let low = 0;
  let high = cell.count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (faintnessAtOrigin(cell.packed, middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The cells that reach into the cone which holds the view. */
export function cellsInView(cells: Cell[], { axes, scale, shift, position }: Viewer): Cell[] {
  const reach = Math.atan(Math.hypot(...scale) + Math.hypot(...shift)) + CELL_RADIUS;
  const moved = Math.hypot(...position);
  return cells.filter(({ centre, nearest }) => {
    if (moved >= nearest) return true;
    const [, , behind] = seenBy(axes, centre);
    // Parallax widens a cell.
    return Math.acos(clamp(-behind, -1, 1)) <= reach + Math.asin(moved / nearest);
  });
}
