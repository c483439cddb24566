// Where each star is in the square of `random.xy`. Hashed places would leave clumps and gaps, which
// show as grain. These are Sobol's sequence with Owen's scrambling: any count covers the square
// evenly, however a shader stretches it, and no lattice shows.
import { hash } from '../../contract/sky.js';

/** For each of five widths, the bits in the lower half of every group that is twice as wide. */
const LOWER_HALVES = [0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff];

function reversed(word: number): number {
  let bits = word;
  for (let level = 0; level < 5; level++) {
    const mask = LOWER_HALVES[level];
    bits = ((bits >>> (1 << level)) & mask) | ((bits & mask) << (1 << level));
  }
  return bits;
}

/** The sequence's second coordinate, lowest bit first: the rank times Pascal's triangle, modulo 2. */
function timesPascal(rank: number): number {
  let bits = rank;
  for (let level = 0; level < 5; level++) bits ^= (bits >>> (1 << level)) & LOWER_HALVES[level];
  return bits;
}

/** A 16-bit coordinate. Each bit is flipped by a hash of only the lower ones, which keeps the evenness. */
function scrambled(word: number, salt: number): number {
  let bits = word + salt;
  bits ^= Math.imul(bits, 0x6c50b47c);
  bits ^= Math.imul(bits, 0xb82f1e52);
  bits ^= Math.imul(bits, 0xc7afe638);
  return reversed(bits) >>> 16;
}

/** x in the low half of a word, and y in the high half. */
export function evenSpot(rank: number, salt: number): number {
  return scrambled(rank, salt) | (scrambled(timesPascal(rank), hash(salt)) << 16);
}

/** Spreads the bits of a byte over the even bits of a number. */
function evenBits(byte: number): number {
  const nibbles = (byte | (byte << 4)) & LOWER_HALVES[2];
  const pairs = (nibbles | (nibbles << 2)) & LOWER_HALVES[1];
  return (pairs | (pairs << 1)) & LOWER_HALVES[0];
}

/** A smooth function keeps stars that are near in the square near on screen, and those draw faster. */
export const zOrder = (x: number, y: number): number =>
  evenBits(Math.floor(x * 256)) | (evenBits(Math.floor(y * 128)) << 1);
