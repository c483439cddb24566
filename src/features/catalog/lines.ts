import { quote } from '../../options/suggest.js';
import { checkNumber } from '../../options/validate.js';
import { checkPlace, directionOf } from './astronomy.js';

/** GeoJSON that holds lines or polygons, with right ascension for longitude. */
export interface SkyLines {
  type: string;
  features?: readonly SkyLines[];
  geometries?: readonly SkyLines[];
  geometry?: SkyLines | null;
  coordinates?: readonly unknown[];
}

const MAX_ARCS = 100_000;

/** Gives eight floats for each arc: the direction of each end, padded to four. */
export function readLines(geoJson: SkyLines): Float32Array {
  const arcs: number[] = [];

  /** A list of places, or a list of such lists to any depth. */
  function addPath(path: unknown): void {
    if (!Array.isArray(path) || typeof path[0] === 'number') {
      throw new TypeError(`A line must be a list of [ra, dec]; got ${quote(path)}.`);
    }
    if (typeof (path[0]?.[0] ?? path) === 'object') return path.forEach(addPath);
    let last: number[] | undefined;
    for (const point of path) {
      const direction = directionOf(checkPlace({ ra: point?.[0], dec: point?.[1] }));
      if (last)
        checkNumber('The number of arcs', arcs.push(...last, 0, ...direction, 0) / 8, 0, MAX_ARCS);
      last = direction;
    }
  }

  function add(node: SkyLines): void {
    const parts = node?.features ?? node?.geometries;
    if (Array.isArray(parts)) parts.forEach(add);
    else if (node?.type === 'Feature') {
      if (node.geometry) add(node.geometry);
    } else if (/LineString|Polygon/.test(node?.type)) addPath(node.coordinates);
    else
      throw new TypeError(`lines must be GeoJSON lines or null; got ${quote(node?.type ?? node)}.`);
  }

  add(geoJson);
  return new Float32Array(arcs);
}
