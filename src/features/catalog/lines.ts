import { checkNames, checkNumber, parseColor, quote } from '../../contract/options.js';
import type { Rgba } from '../../contract/options.js';
import { checkPlace, directionOf } from './astronomy.js';

/** GeoJSON that holds lines or polygons, with right ascension for longitude. */
export interface SkyLines {
  type: string;
  features?: readonly SkyLines[];
  geometries?: readonly SkyLines[];
  geometry?: SkyLines | null;
  coordinates?: readonly unknown[];
}

export interface LineStyle {
  /** Any CSS colour. The default is a soft blue. */
  color?: string | null;
  /** In CSS pixels. The default is 1. */
  width?: number | null;
}

/** Checked lines, which can be posted to a worker. */
export interface Lines {
  /** Eight floats for each arc: the direction of each end, padded to four. */
  arcs: Float32Array;
  color: Rgba;
  width: number;
}

const MAX_ARCS = 100_000;
const MAX_WIDTH = 20;
const SOFT_BLUE = '#709ef057';

function readArcs(geoJson: SkyLines): Float32Array {
  const arcs: number[] = [];

  /** A list of places, or a list of such lists to any depth. */
  function addPath(path: unknown): void {
    if (!Array.isArray(path) || typeof path[0] === 'number') {
      throw new TypeError(`A line must be a list of [ra, dec]; got ${quote(path)}.`);
    }
    const isLine = path.length > 0 && !Array.isArray(path[0]?.[0] ?? []);
    if (!isLine) return path.forEach(addPath);
    let last: number[] | undefined;
    for (const point of path) {
      const direction = directionOf(checkPlace({ ra: point?.[0], dec: point?.[1] }));
      if (last) arcs.push(...last, 0, ...direction, 0);
      checkNumber('The number of arcs', arcs.length / 8, 0, MAX_ARCS);
      last = direction;
    }
  }

  function add(node: SkyLines): void {
    const parts = node?.features ?? node?.geometries;
    if (Array.isArray(parts)) {
      parts.forEach(add);
    } else if (node?.type === 'Feature') {
      if (node.geometry) add(node.geometry);
    } else if (/LineString|Polygon/.test(node?.type)) {
      addPath(node.coordinates);
    } else {
      throw new TypeError(`lines must be GeoJSON lines or null; got ${quote(node?.type ?? node)}.`);
    }
  }

  add(geoJson);
  return new Float32Array(arcs);
}

export function readLines(geoJson: SkyLines, style: LineStyle): Lines {
  checkNames("the lines' style", style, ['color', 'width']);
  const width = style.width ?? 1;
  checkNumber('width', width, 0, MAX_WIDTH);
  const css = style.color ?? SOFT_BLUE;
  const color = typeof css === 'string' ? parseColor(css) : undefined;
  if (!color) {
    throw new TypeError(`color must be a CSS colour, with no var() in it; got ${quote(css)}.`);
  }
  return { arcs: readArcs(geoJson), color, width };
}
