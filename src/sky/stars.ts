/** A star is four 16-bit numbers: x / z, y / z, z, and random traits or, in the crowd, its rank. */
export const BYTES_PER_STAR = 8;
/** A seed keeps the places of the stars before this one. The rest, the crowd, are sorted for speed. */
export const FIRST_OF_CROWD = 10_000;
/** The crowd is sorted within blocks of this many, so any count is whole blocks and part of one. */
export const BLOCK_STARS = 65_536;
export const SORT_KEYS = 32_768;

/**
 * A number below SORT_KEYS. Stars with close numbers should stay close on screen: a software
 * renderer draws those faster. It affects nothing but the order of drawing.
 */
export type SortKey = (x: number, y: number, depth: number, id: number) => number;

/** Gives a star's x in the low 16 bits and its y in the high ones. `salt` stands for the seed. */
export type Spot = (rank: number, salt: number) => number;

/** The same hash as shaders/lib/hash.glsl. */
export function hash(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Unrelated numbers from 0 to 1, always the same for one key. */
export const fractionsOf = (key: number, length: number): number[] =>
  Array.from({ length }, (_, at) => hash(hash(key) + at + 1) / 2 ** 32 + 0.5);

let cubeRoots: Uint16Array | undefined;

/**
 * Stars `first` to `first + count` by rank, uniform by volume in the view's pyramid. Each depends
 * on its rank and the seed alone, so the count can change and the stars that remain stay in place.
 */
export function generateStars(
  seed: number,
  first: number,
  count: number,
  spot?: Spot,
): Uint32Array {
  // The volume nearer than z goes as z³.
  cubeRoots ??= new Uint16Array(65536).map((_, step) => Math.cbrt((step + 0.5) / 65536) * 65536);
  const depths = cubeRoots;
  const words = new Uint32Array(2 * count);
  const salt = hash(seed + 0x9e3779b9);
  for (let star = 0; star < count; star++) {
    const rank = first + star;
    const place = hash(hash(rank) ^ salt);
    const rest = hash((place + 0x9e3779b9) | 0);
    words[2 * star] = spot ? spot(rank, salt) : place;
    const traitsOrRank = rank < FIRST_OF_CROWD ? rest >>> 16 : rank;
    words[2 * star + 1] = (traitsOrRank << 16) | depths[rest & 0xffff];
  }
  return words;
}

/** One block of stars, which starts at rank `first`, with its crowd sorted by key. */
export function sortCrowd(words: Uint32Array, first: number, sortKey: SortKey): Uint32Array {
  const count = words.length / 2;
  const skipped = Math.max(FIRST_OF_CROWD - first, 0);
  const keys = new Uint16Array(count);
  // A counting sort: count the stars with each key, sum the counts, and deal the stars out.
  const starts = new Uint32Array(SORT_KEYS + 1);
  starts[0] = skipped;
  for (let star = skipped; star < count; star++) {
    const place = words[2 * star] | 0;
    const rest = words[2 * star + 1] | 0;
    keys[star] = sortKey(
      (place & 0xffff) / 65536,
      (place >>> 16) / 65536,
      (rest & 0xffff) / 65536,
      (place + rest) | 0,
    );
    starts[keys[star] + 1]++;
  }
  for (let key = 1; key < SORT_KEYS; key++) starts[key] += starts[key - 1];
  const sorted = words.slice();
  for (let star = skipped; star < count; star++) {
    const at = 2 * starts[keys[star]];
    starts[keys[star]]++;
    sorted[at] = words[2 * star];
    sorted[at + 1] = words[2 * star + 1];
  }
  return sorted;
}
