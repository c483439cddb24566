// Fits a parallelogram around a picture, so that its quad covers few clear pixels.
import type { Point } from '../../contract/options.js';
import { CELL_FILL } from './messages.js';

/** Its corners are `centre` ± `across` ± `up`. The picture's longer side is 1, and y is up. */
export interface Outline {
  centre: Point;
  across: Point;
  up: Point;
}

/** A pixel's centre, and how far past it the picture reaches: half a pixel if it is opaque, and less if it is not. */
interface Ink {
  x: number;
  y: number;
  reach: number;
}

/** The strip between two parallel lines: from `least` to `most` along their unit normal. */
interface Slab {
  normal: Point;
  least: number;
  most: number;
}

export const NO_OUTLINE: Outline = { centre: [0, 0], across: [0, 0], up: [0, 0] };

/** Sides are tried in this many directions over half a turn. */
const DIRECTIONS = 32;
/** Pixels are shaded in blocks, so an edge costs as much as a strip of this width beside it. */
const EDGE_COST = 0.06;
const THINNEST = 0.01;
const OPAQUE = 255;
/** Alphas that are closer than this count as one, so that a soft picture has few edges to measure. */
const ALPHA_STEP = 15;
/** How far a cell reaches from its centre. */
const CELL_REACH = 0.5 / CELL_FILL;

/** The pixels at each end of a cell's rows that the picture's edge may pass through. */
function inkEdges({ data, width }: ImageData, left: number, top: number, side: number): Ink[] {
  const edges: Ink[] = [];
  const pixel = 1 / (CELL_FILL * side);
  const fromCentre = (index: number): number => (index + 0.5 - side / 2) * pixel;
  for (let row = 0; row < side; row++) {
    const start = (top + row) * width + left;
    const alphaAt = (column: number): number => data[4 * (start + column) + 3];
    for (const fromLeft of [true, false]) {
      // Only a pixel that is more opaque than all those outside it can reach farther than they do.
      let most = 0;
      for (let done = 0; done < side && most < OPAQUE; done++) {
        const column = fromLeft ? done : side - 1 - done;
        const alpha = alphaAt(column);
        if (alpha <= most) continue;
        most = alpha + ALPHA_STEP;
        edges.push({
          x: fromCentre(column),
          y: -fromCentre(row),
          reach: (alpha / OPAQUE - 0.5) * pixel,
        });
      }
    }
  }
  return edges;
}

function slabAround(edges: Ink[], angle: number): Slab {
  const normal = [Math.cos(angle), Math.sin(angle)] as const;
  let least = Infinity;
  let most = -Infinity;
  for (const { x, y, reach } of edges) {
    const along = x * normal[0] + y * normal[1];
    least = Math.min(least, along - reach);
    most = Math.max(most, along + reach);
  }
  // A line that is finer than a pixel has no inside, and must still be drawn.
  return {
    normal,
    least: Math.min(least, most - THINNEST),
    most: Math.max(most, least + THINNEST),
  };
}

/** The parallelogram in which two slabs cross. */
function crossing(first: Slab, second: Slab): Outline {
  const [firstX, firstY] = first.normal;
  const [secondX, secondY] = second.normal;
  const sine = firstX * secondY - firstY * secondX;
  /** The point that lies this far along each normal. */
  const pointAt = (alongFirst: number, alongSecond: number): Point => [
    (alongFirst * secondY - alongSecond * firstY) / sine,
    (alongSecond * firstX - alongFirst * secondX) / sine,
  ];
  // A quad is split between its corners `across - up` and `up - across`. This makes that the shorter diagonal.
  const flip = firstX * secondX + firstY * secondY > 0 ? -1 : 1;
  return {
    centre: pointAt((first.least + first.most) / 2, (second.least + second.most) / 2),
    across: pointAt((first.most - first.least) / 2, 0),
    up: pointAt(0, (flip * (second.most - second.least)) / 2),
  };
}

/** What it costs to fill, or Infinity if it would reach into another cell. */
function costOf({ centre, across, up }: Outline): number {
  const reach = (axis: number): number =>
    Math.abs(centre[axis]) + Math.abs(across[axis]) + Math.abs(up[axis]);
  if (Math.max(reach(0), reach(1)) > CELL_REACH) return Infinity;
  const area = 4 * Math.abs(across[0] * up[1] - across[1] * up[0]);
  const sides = 4 * (Math.hypot(...across) + Math.hypot(...up));
  const diagonal = 2 * Math.hypot(across[0] - up[0], across[1] - up[1]);
  return area + EDGE_COST * (sides + 2 * diagonal);
}

/** The cheapest outline for the square cell that is `side` pixels wide and has this top left corner. */
export function fitOutline(bitmap: ImageData, left: number, top: number, side: number): Outline {
  const edges = inkEdges(bitmap, left, top, side);
  if (!edges.length) return NO_OUTLINE;
  const slabs = Array.from({ length: DIRECTIONS }, (_, step) =>
    slabAround(edges, (Math.PI * step) / DIRECTIONS),
  );
  let best = crossing(slabs[0], slabs[DIRECTIONS / 2]);
  let leastCost = costOf(best);
  slabs.forEach((first, at) => {
    for (const second of slabs.slice(at + 1)) {
      const outline = crossing(first, second);
      const cost = costOf(outline);
      if (cost >= leastCost) continue;
      best = outline;
      leastCost = cost;
    }
  });
  return best;
}
