// The near stars stand in nested lattices, each finer than the last and seen less far. Every cell
// holds as many stars as any other, so the picture is about as full from any height.
import type { Frame } from '../../sky/frame.js';
import { drawnBox } from '../../sky/geometry.js';
import { inWorld } from '../../sky/lens.js';
import { hash } from '../../sky/stars.js';
import { inwardSides, MOST_CELLS } from '../shared/cell-list.js';
import { DISC_EDGE, viewpointOf } from './viewpoint.js';

/** The lattices reach this far above and below the disc's plane. */
export const SLAB = 0.02;
/** For each lattice: a cell's width and height, and how far off its stars can be seen. */
export const LATTICES = [0, 1, 2, 3, 4, 5, 6].map((level) => {
  const width = 0.088 * 0.506 ** level;
  return [width, (2 * SLAB) / Math.ceil((2 * SLAB) / width), 3 * 0.42 ** level];
});
/** Stars are drawn this many buffer pixels past the view, so that halos slide in. */
const MARGIN = 8;

let words: Uint32Array | undefined;

/**
 * The cells that reach into the view, as near.glsl reads them. `inView` counts each by the share
 * of it that is inside, so it changes smoothly as the camera moves.
 */
export function listCells(frame: Frame): { words: Uint32Array; cells: number; inView: number } {
  const list = (words ??= new Uint32Array(2 * MOST_CELLS));
  const viewpoint = viewpointOf(frame);
  const [eyeX, eyeY, eyeZ] = viewpoint.eye;
  const sides = inwardSides(viewpoint, drawnBox(frame.view).slice(2), MARGIN);
  let [cells, inView] = [0, 0];
  LATTICES.forEach(([width, height, range], level) => {
    // Scaled so that a cell is from 0 to 1 inside a side while it crosses it.
    const normals = sides.flatMap((side) => {
      const normal = inWorld(viewpoint.axes, side);
      const [x, y, z] = normal.map(Math.abs);
      return normal.map((part) => part / ((x + z) * width + y * height));
    });
    const firstNear = (eye: number): number => Math.max((eye + DISC_EDGE - range) / width, 0) | 0;
    const [firstX, firstZ, side] = [firstNear(eyeX), firstNear(eyeZ), (2 * range) / width + 1];
    for (let y = 0; (y + 0.5) * height < 2 * SLAB; y++)
      for (let x = firstX; x < firstX + side; x++) {
        for (let z = firstZ; z < firstZ + side; z++) {
          const across = (x + 0.5) * width - DISC_EDGE - eyeX;
          const up = (y + 0.5) * height - SLAB - eyeY;
          const along = (z + 0.5) * width - DISC_EDGE - eyeZ;
          const away = Math.sqrt(across * across + up * up + along * along);
          let share = Math.min(0.5 + (range - away) / width, 1);
          for (let at = 0; at < 12 && share > 0; at += 3)
            share *= Math.min(
              0.5 + normals[at] * across + normals[at + 1] * up + normals[at + 2] * along,
              1,
            );
          if (share <= 0 || (across + eyeX) ** 2 + (along + eyeZ) ** 2 > DISC_EDGE ** 2) continue;
          const bits = hash(hash(x + (y << 12) + (z << 17) + (level << 29)) + frame.layout.seed);
          list[2 * cells] = x | (y << 12) | (bits << 18);
          list[2 * cells++ + 1] = z | (level << 12) | (bits & -65536);
          inView += share;
        }
      }
  });
  return { words: list, cells: Math.min(cells, MOST_CELLS), inView };
}
