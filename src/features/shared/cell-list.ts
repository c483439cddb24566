// For a world made of cells that all hold the same stars: the list of the cells in view.
import { GUARD } from '../../contract/sky.js';
import type { Lens, Vector } from '../../contract/sky.js';

export const CELLS_IN_ROW = 256;
export const MOST_CELLS = 144 * CELLS_IN_ROW;

export interface CellList {
  /**
   * Two for each cell, with room for MOST_CELLS. Cells take turns to add a star, and the top 14
   * bits of the first word are the cell's turn. The next listing overwrites them.
   */
  words: Uint32Array;
  cells: number;
}

/** The view's edges as slopes from the camera's axis: left, right, bottom and top. */
export function edgesOf({ scale, shift }: Lens, size: Vector, margin: number): number[] {
  return [0, 1].flatMap((axis) => {
    const half = (scale[axis] * (size[axis] + 2 * margin)) / (size[axis] + 2 * GUARD);
    return [shift[axis] - half, shift[axis] + half];
  });
}

/** The normals of the view's four sides, in the camera's axes. `margin` is in buffer pixels. */
export function inwardSides(lens: Lens, size: Vector, margin: number): number[][] {
  const [left, right, bottom, top] = edgesOf(lens, size, margin);
  return [
    [1, 0, left],
    [-1, 0, -right],
    [0, 1, bottom],
    [0, -1, -top],
  ];
}

/** Moves to the front the cells that hold more than the whole part of `stars`, and counts them. */
export function putFullerFirst({ words, cells }: CellList, stars: number): number {
  let fuller = 0;
  for (let cell = 0; cell < cells; cell++) {
    const turn = (words[2 * cell] >>> 18) / 2 ** 14;
    if (turn >= stars % 1) continue;
    for (let word = 0; word < 2; word++) {
      const kept = words[2 * fuller + word];
      words[2 * fuller + word] = words[2 * cell + word];
      words[2 * cell + word] = kept;
    }
    fuller++;
  }
  return fuller;
}
