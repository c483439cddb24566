// A figure's table holds the places that its stars take. The shaders rely on these sizes.
import { SURFACE_PLACES } from '../shared/surface.js';
import { MOST_SIDE } from './message.js';
import type { Form } from './message.js';

export const TABLE_WIDTH = 512;
export const TABLE_ROWS = 320;
/** The first rows hold places on a flat figure's outline, and the rest hold places anywhere. */
const OUTLINE_PLACES = TABLE_WIDTH * TABLE_ROWS - SURFACE_PLACES;

/** Lengths are in a flat figure's traced pixels, and in a solid one's radii. */
export interface Table {
  solid: boolean;
  /**
   * Two for each place. A flat figure's are x and y; then red, green, blue, and the share of the
   * figure that lies to the left.
   */
  words: Uint32Array;
  width: number;
  height: number;
  area: number;
  /** The mean width of a flat figure's strokes. */
  stroke: number;
}

/** Calls `visit` with each pixel's index, along a Z-order curve. */
function inZOrder({ width, height }: ImageData, visit: (pixel: number) => void): void {
  function enter(x: number, y: number, side: number): void {
    if (x >= width || y >= height) return;
    if (side === 1) return visit(y * width + x);
    const half = side / 2;
    enter(x, y, half);
    enter(x + half, y, half);
    enter(x, y + half, half);
    enter(x + half, y + half, half);
  }
  enter(0, 0, MOST_SIDE);
}

interface Ink {
  /** For each pixel, how much of an edge it is. */
  edges: Float32Array;
  /** For each column, the ink in all the columns before it. */
  toTheLeft: Float64Array;
  area: number;
  outline: number;
  strongest: number;
}

function measureInk({ data, width, height }: ImageData): Ink {
  const inkAt = (pixel: number): number => data[4 * pixel + 3] ?? 0;
  const edges = new Float32Array(width * height);
  const toTheLeft = new Float64Array(width + 1);
  let outline = 0;
  let strongest = 0;
  for (let pixel = 0; pixel < edges.length; pixel++) {
    const ink = inkAt(pixel);
    if (!ink) continue;
    const beside = Math.min(inkAt(pixel - 1), inkAt(pixel + 1));
    const least = Math.min(ink, beside, inkAt(pixel - width), inkAt(pixel + width));
    // Squaring the step keeps the grain of a photograph out of its outline.
    edges[pixel] = (ink - least) ** 2;
    outline += edges[pixel];
    strongest = Math.max(strongest, ink);
    toTheLeft[(pixel % width) + 1] += ink;
  }
  for (let column = 1; column <= width; column++) toTheLeft[column] += toTheLeft[column - 1];
  return { edges, toTheLeft, area: toTheLeft[width], outline, strongest };
}

/**
 * Picks places at even steps of the figure's summed alpha. It sums along a Z-order curve, so places
 * that are evenly spread in the table are evenly spread in the figure too.
 */
function flatTable(bitmap: ImageData): Table {
  const { data, width, height } = bitmap;
  const { edges, toTheLeft, area, outline, strongest } = measureInk(bitmap);
  const words = new Uint32Array(2 * TABLE_WIDTH * TABLE_ROWS);
  const colors = new Uint32Array(data.buffer);

  /** Gives a function that takes each pixel in turn, with the number of places that it is due. */
  function fillFrom(first: number): (pixel: number, places: number) => void {
    let next = first;
    let due = first + 0.5;
    return (pixel, places) => {
      const x = pixel % width;
      const share = Math.round((255 * toTheLeft[x]) / area);
      for (due += places; next + 1 < due; next++) {
        words[2 * next] = x | (Math.floor(pixel / width) << 16);
        words[2 * next + 1] = (colors[pixel] & 0xffffff) | (share << 24);
      }
    };
  }
  const fillOutline = fillFrom(0);
  const fillArea = fillFrom(OUTLINE_PLACES);
  inZOrder(bitmap, (pixel) => {
    const ink = data[4 * pixel + 3];
    if (!ink) return;
    fillOutline(pixel, (edges[pixel] * OUTLINE_PLACES) / outline);
    fillArea(pixel, (ink * SURFACE_PLACES) / area);
  });
  // A stroke has two edges, and a smoothed edge counts for about three quarters of a hard one.
  const stroke = (1.5 * area * strongest) / outline;
  return { solid: false, words, width, height, area: area / strongest, stroke };
}

export function buildTable(form: Form): Table {
  if ('bitmap' in form) return flatTable(form.bitmap);
  const words = new Uint32Array(2 * TABLE_WIDTH * TABLE_ROWS);
  words.set(form.surface.words, 2 * OUTLINE_PLACES);
  return { solid: true, words, width: 2, height: 2, area: form.surface.area, stroke: 0 };
}
