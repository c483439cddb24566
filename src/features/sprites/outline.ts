// Fits a parallelogram around a picture, so that its quad covers few clear pixels.
import type { Point } from '../../contract/options.js';
import { CELL_FILL } from './messages.js';

/** Its corners are `centre` ± `across` ± `up`. The picture's longer side is 1, and y is up. */
export interface Outline {
  centre: Point;
  across: Point;
  up: Point;
}

/** A square of the bitmap, in pixels. */
export interface Cell {
  left: number;
  top: number;
  side: number;
  /** If so, a larger copy is drawn too, whose ink may be anywhere in each of these pixels. */
  isMipmap: boolean;
}

/** A pixel's centre, and how far past it the picture reaches. */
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

const NO_OUTLINE: Outline = { centre: [0, 0], across: [0, 0], up: [0, 0] };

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
function inkEdges({ data, width }: ImageData, { left, top, side, isMipmap }: Cell): Ink[] {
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
        most = isMipmap ? OPAQUE : alpha + ALPHA_STEP;
        // An edge that covers half of a pixel passes through its centre.
        const reach = isMipmap ? Math.SQRT1_2 : alpha / OPAQUE - 0.5;
        edges.push({
          x: fromCentre(column),
          y: -fromCentre(row),
          reach: reach * pixel,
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

/** What it costs to fill the parallelogram in which two slabs cross. */
function costOf(first: Slab, second: Slab): number {
  const cosine = Math.abs(first.normal[0] * second.normal[0] + first.normal[1] * second.normal[1]);
  const sine = Math.sqrt(1 - cosine ** 2);
  const firstSide = (first.most - first.least) / sine;
  const secondSide = (second.most - second.least) / sine;
  const diagonal = Math.sqrt(
    firstSide ** 2 + secondSide ** 2 - 2 * firstSide * secondSide * cosine,
  );
  return firstSide * secondSide * sine + 2 * EDGE_COST * (firstSide + secondSide + diagonal);
}

function staysInCell({ centre, across, up }: Outline): boolean {
  const reach = (axis: number): number =>
    Math.abs(centre[axis]) + Math.abs(across[axis]) + Math.abs(up[axis]);
  return Math.max(reach(0), reach(1)) <= CELL_REACH;
}

/** The cheapest outline for the picture in a cell. */
export function fitOutline(bitmap: ImageData, cell: Cell): Outline {
  const edges = inkEdges(bitmap, cell);
  if (!edges.length) return NO_OUTLINE;
  const slabs = Array.from({ length: DIRECTIONS }, (_, step) =>
    slabAround(edges, (Math.PI * step) / DIRECTIONS),
  );
  let best = crossing(slabs[0], slabs[DIRECTIONS / 2]);
  let leastCost = costOf(slabs[0], slabs[DIRECTIONS / 2]);
  for (let first = 0; first < DIRECTIONS; first++) {
    for (let second = first + 1; second < DIRECTIONS; second++) {
      const cost = costOf(slabs[first], slabs[second]);
      if (cost >= leastCost) continue;
      const outline = crossing(slabs[first], slabs[second]);
      if (!staysInCell(outline)) continue;
      best = outline;
      leastCost = cost;
    }
  }
  return best;
}
