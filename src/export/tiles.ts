import type { Box, View } from '../sky/frame.js';

/** Pixels that two parts share, so that a filtered sample always lies wholly in one of them. */
const OVERLAP = 2;

export type Tile = View & { tile: Box };

/** Splits a view into tiles of one size, so that one buffer serves all. The last may overhang. */
export function tilesOf(view: View, longestSide: number): Tile[] {
  const [columns, rows] = [view.width, view.height].map((side) => Math.ceil(side / longestSide));
  const [width, height] = [Math.ceil(view.width / columns), Math.ceil(view.height / rows)];
  return Array.from({ length: columns * rows }, (_, at) => ({
    ...view,
    tile: [(at % columns) * width, Math.floor(at / columns) * height, width, height],
  }));
}

/** Covers a box with parts of one size, which lie inside it and overlap by at least two pixels. */
export function overlappingParts([left, top, ...sides]: Box, longestSide: number): Box[] {
  const [columns, rows] = sides.map((side) => {
    const parts = Math.max(Math.ceil((side - OVERLAP) / (longestSide - OVERLAP)), 1);
    const size = Math.ceil((side - OVERLAP) / parts) + OVERLAP;
    const startOf = (part: number): number => Math.min(part * (size - OVERLAP), side - size);
    return Array.from({ length: parts }, (_, part) => [startOf(part), size]);
  });
  return rows.flatMap(([y, height]) =>
    columns.map(([x, width]): Box => [left + x, top + y, width, height]),
  );
}
