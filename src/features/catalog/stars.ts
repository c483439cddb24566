import { checkNumber, quote } from '../../contract/options.js';
import { MAX_ROWS } from './read/limits.js';

/** Stars on the sky, as `readCatalog` gives them. All but `ra` and `dec` may hold NaN for unknown. */
export interface SkyStars {
  ra: ArrayLike<number>;
  dec: ArrayLike<number>;
  magnitude?: ArrayLike<number> | null;
  kelvin?: ArrayLike<number> | null;
  parsecs?: ArrayLike<number> | null;
}

/** Stars in the world. */
export interface WorldStars {
  /** x, y and z for each star, in world units. */
  positions: ArrayLike<number>;
  /** Each star's magnitude as seen from the origin. */
  magnitudes?: ArrayLike<number> | null;
  /** Red, green and blue for each star, from 0 to 1. */
  colors?: ArrayLike<number> | null;
}

/** A checked copy of the caller's lists. It can be posted to a worker. */
export interface OwnStars {
  count: number;
  positions?: Float32Array;
  colors?: Float32Array;
  ra?: Float32Array;
  dec?: Float32Array;
  magnitude?: Float32Array;
  kelvin?: Float32Array;
  parsecs?: Float32Array;
  /** `pack` fills this in steps, and counts the stars that it has done. */
  packed?: Float32Array;
  packedCount: number;
}

/** The square of a length, times a flux, must fit in a float. */
const FARTHEST = 1e12;

/** The index of the first value that is out of bounds, or -1. */
function firstOutside(list: Float32Array, min: number, max: number, allowNaN: boolean): number {
  for (let at = 0; at < list.length; at++) {
    const value = list[at];
    const isInside = value >= min && value <= max;
    if (!isInside && !(allowNaN && Number.isNaN(value))) return at;
  }
  return -1;
}

/** It only copies and checks, since more would make a long task of a million stars. */
export function readStarLists(given: SkyStars | WorldStars): OwnStars {
  const lists = given as unknown as Record<string, number[] | undefined>;
  const positions = lists?.positions;
  const count = positions ? Math.ceil(positions.length / 3) : (lists?.ra?.length as number);
  if (!(count >= 0)) {
    throw new TypeError(`stars must be a catalog, { positions } or null; got ${quote(given)}.`);
  }
  checkNumber('The number of stars', count, 0, MAX_ROWS);

  function copy(name: string, min: number, max: number, each = 1): Float32Array | undefined {
    const list = lists[name];
    const isPlace = name === 'ra' || name === 'dec';
    if (list == null && !isPlace) return undefined;
    if (list?.length !== each * count) {
      throw new RangeError(`${name} must have ${each * count} numbers; got ${list?.length}.`);
    }
    // JSON writes NaN as null, which would otherwise become 0.
    const copied = new Float32Array(Array.isArray(list) ? list.map((part) => part ?? NaN) : list);
    const at = firstOutside(copied, min, max, !positions && !isPlace);
    if (at >= 0) checkNumber(`${name}[${at}]`, list[at], min, max);
    return copied;
  }

  const shared = {
    count,
    packedCount: 0,
    magnitude: copy(positions ? 'magnitudes' : 'magnitude', -30, 50),
  };
  if (positions) {
    return {
      ...shared,
      positions: copy('positions', -FARTHEST, FARTHEST, 3),
      colors: copy('colors', 0, 1, 3),
    };
  }
  return {
    ...shared,
    ra: copy('ra', -360, 360),
    dec: copy('dec', -90, 90),
    kelvin: copy('kelvin', 0, 1e7),
    parsecs: copy('parsecs', 0, FARTHEST),
  };
}
