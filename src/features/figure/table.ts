import { MOST_SIDE } from './message.js';

// spot.glsl relies on these sizes. The first rows hold places on the outline, and the rest places anywhere.
export const TABLE_WIDTH = 512;
export const TABLE_ROWS = 320;
const OUTLINE_PLACES = 32_768;
const AREA_PLACES = 131_072;

/**
 * Places for stars, as dense as the figure is strong: for each, a word of x and y and a word of
 * colour. Then the figure's area and the mean width of its strokes. All are in traced pixels.
 */
export type Table = [words: Uint32Array, area: number, stroke: number];

/**
 * Picks places at even steps of the figure's summed alpha. It sums along a Z-order curve, so places
 * that are evenly spread in the table are evenly spread in the figure too.
 */
export function buildTable({ data, width, height }: ImageData): Table {
  const words = new Uint32Array(2 * TABLE_WIDTH * TABLE_ROWS);
  const colors = new Int32Array(data.buffer);
  const inkAt = (at: number): number => colors[at] >>> 24;
  const edges = new Float32Array(colors.length);
  let [area, outline, strongest] = [0, 0, 0];
  for (let at = 0; at < colors.length; at++) {
    const ink = inkAt(at);
    if (!ink) continue;
    const least = Math.min(ink, inkAt(at - 1), inkAt(at + 1), inkAt(at - width), inkAt(at + width));
    // Squaring the step keeps the grain of a photograph out of its outline.
    outline += edges[at] = (ink - least) ** 2;
    area += ink;
    strongest = Math.max(strongest, ink);
  }

  /** Gives a function that takes each pixel in turn, with the number of places that it is due. */
  const fillFrom =
    (next: number, due = next + 0.5) =>
    (at: number, places: number): void => {
      for (due += places; next + 1 < due; next++) {
        words[2 * next] = (at % width) + ((at / width) << 16);
        words[2 * next + 1] = colors[at];
      }
    };
  const fillOutline = fillFrom(0);
  const fillArea = fillFrom(OUTLINE_PLACES);

  function visit(x: number, y: number, side: number): void {
    if (x >= width || y >= height) return;
    const at = y * width + x;
    if ((side >>= 1)) {
      visit(x, y, side);
      visit(x + side, y, side);
      visit(x, y + side, side);
      visit(x + side, y + side, side);
    } else if (inkAt(at)) {
      fillOutline(at, (edges[at] * OUTLINE_PLACES) / outline);
      fillArea(at, (inkAt(at) * AREA_PLACES) / area);
    }
  }
  visit(0, 0, MOST_SIDE);
  // A stroke has two edges, and a smoothed edge counts for about three quarters of a hard one.
  return [words, area / strongest, (1.5 * area * strongest) / outline];
}
