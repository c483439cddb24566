// The near stars stand in nested lattices, each finer than the last and seen less far. Every cell
// holds as many stars as any other, so the picture is about as full from any height.
import { drawnBox, hash, inWorld } from '../../contract/sky.js';
import type { Frame, Vector } from '../../contract/sky.js';
import { inwardSides, MOST_CELLS } from '../shared/cell-list.js';
import type { CellList } from '../shared/cell-list.js';
import { DISC_EDGE, viewpointOf } from './viewpoint.js';

/** The lattices reach this far above and below the disc's plane. */
export const SLAB = 0.02;

interface Lattice {
  /** A cell's size along the disc, and through it. */
  width: number;
  height: number;
  /** Cells through the slab. */
  layers: number;
  /** How far off its stars can be seen. */
  range: number;
}

export const LATTICES = Array.from({ length: 7 }, (_, level): Lattice => {
  const width = 0.088 * 0.506 ** level;
  const layers = Math.ceil((2 * SLAB) / width);
  return { width, height: (2 * SLAB) / layers, layers, range: 3 * 0.42 ** level };
});
/** Stars are drawn this many buffer pixels past the view, so that halos slide in. */
const MARGIN = 8;

export interface NearCells extends CellList {
  /** Counts each cell by the share of it that is inside, so it changes smoothly as the camera moves. */
  inView: number;
}

/** Every listing uses this one array, since it is large. */
let sharedWords: Uint32Array | undefined;

/** Scales each side's normal so that a cell goes from -0.5 to 0.5 inside the side while it crosses it. */
function scaleNormals(normals: Vector[], { width, height }: Lattice): number[] {
  return normals.flatMap((normal) => {
    const [x, y, z] = normal.map(Math.abs);
    return normal.map((part) => part / ((x + z) * width + y * height));
  });
}

/** Roughly the share of a cell that is in range and in view, if its centre is this far from the eye. */
function shareInView(lattice: Lattice, normals: Vector, x: number, y: number, z: number): number {
  const away = Math.sqrt(x * x + y * y + z * z);
  let share = Math.min(0.5 + (lattice.range - away) / lattice.width, 1);
  for (let at = 0; at < normals.length && share > 0; at += 3) {
    share *= Math.min(0.5 + normals[at] * x + normals[at + 1] * y + normals[at + 2] * z, 1);
  }
  return share;
}

/** The cells that reach into the view, as near.glsl reads them. */
export function listCells(frame: Frame): NearCells {
  sharedWords ??= new Uint32Array(2 * MOST_CELLS);
  const list = { words: sharedWords, cells: 0, inView: 0 };
  const viewpoint = viewpointOf(frame);
  const [eyeX, eyeY, eyeZ] = viewpoint.eye;
  const sides = inwardSides(viewpoint, drawnBox(frame.view).slice(2), MARGIN);
  const worldSides = sides.map((side) => inWorld(viewpoint.axes, side));

  function add(level: number, x: number, y: number, z: number): void {
    if (list.cells === MOST_CELLS) return;
    const bits = hash(hash(x + (y << 12) + (z << 17) + (level << 29)) + frame.layout.seed);
    list.words[2 * list.cells] = x | (y << 12) | (bits << 18);
    list.words[2 * list.cells + 1] = z | (level << 12) | (bits & 0xffff0000);
    list.cells++;
  }

  LATTICES.forEach((lattice, level) => {
    const { width, height, layers, range } = lattice;
    const normals = scaleNormals(worldSides, lattice);
    const firstX = Math.floor(Math.max((eyeX + DISC_EDGE - range) / width, 0));
    const firstZ = Math.floor(Math.max((eyeZ + DISC_EDGE - range) / width, 0));
    const across = (2 * range) / width + 1;
    for (let y = 0; y < layers; y++) {
      for (let x = firstX; x < firstX + across; x++) {
        for (let z = firstZ; z < firstZ + across; z++) {
          const centreX = (x + 0.5) * width - DISC_EDGE;
          const centreY = (y + 0.5) * height - SLAB;
          const centreZ = (z + 0.5) * width - DISC_EDGE;
          if (centreX ** 2 + centreZ ** 2 > DISC_EDGE ** 2) continue;
          const share = shareInView(
            lattice,
            normals,
            centreX - eyeX,
            centreY - eyeY,
            centreZ - eyeZ,
          );
          if (share <= 0) continue;
          add(level, x, y, z);
          list.inView += share;
        }
      }
    }
  });
  return list;
}
