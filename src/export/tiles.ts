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

interface Span {
  start: number;
  length: number;
}

function overlappingSpans({ start, length }: Span, longest: number): Span[] {
  const parts = Math.max(Math.ceil((length - OVERLAP) / (longest - OVERLAP)), 1);
  const step = Math.ceil((length - OVERLAP) / parts);
  const partLength = step + OVERLAP;
  return Array.from({ length: parts }, (_, part) => ({
    start: start + Math.min(part * step, length - partLength),
    length: partLength,
  }));
}

/** Covers a box with parts of one size, which lie inside it and overlap by at least two pixels. */
export function overlappingParts([left, top, width, height]: Box, longestSide: number): Box[] {
  const columns = overlappingSpans({ start: left, length: width }, longestSide);
  const rows = overlappingSpans({ start: top, length: height }, longestSide);
  return rows.flatMap((row) =>
    columns.map((column): Box => [column.start, row.start, column.length, row.length]),
  );
}
