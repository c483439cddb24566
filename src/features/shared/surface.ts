// The form in which a 3D model becomes a figure. `shaders/features/figure/solid.glsl` unpacks it.

/** The places in a surface's table. */
export const SURFACE_PLACES = 131_072;

/** Even places on a model, which is centred and scaled to fit a ball of radius 1. */
export interface Surface {
  /** Two words for each place, with neighbours near each other. See `packPlace`. */
  words: Uint32Array;
  area: number;
}

export interface Place {
  position: ArrayLike<number>;
  /** Of any length but 0. */
  normal: ArrayLike<number>;
  /** In sRGB, from 0 to 1. */
  color: ArrayLike<number>;
}

/** A fraction as a whole number of this many bits. */
const quantise = (fraction: number, bits: number): number =>
  Math.round(Math.min(Math.max(fraction, 0), 1) * (2 ** bits - 1));

const quantiseSigned = (value: number, bits: number): number => quantise((value + 1) / 2, bits);

/** The octahedral encoding of a direction, in eight bits for each of its two numbers. */
function packNormal(normal: ArrayLike<number>): number {
  const sum = Math.abs(normal[0]) + Math.abs(normal[1]) + Math.abs(normal[2]);
  const x = normal[0] / sum;
  const y = normal[1] / sum;
  const folded = (own: number, other: number): number => (1 - Math.abs(other)) * (own < 0 ? -1 : 1);
  const behind = normal[2] < 0;
  const u = quantiseSigned(behind ? folded(x, y) : x, 8);
  const v = quantiseSigned(behind ? folded(y, x) : y, 8);
  return u | (v << 8);
}

/** The first word has x, y and z in 11, 11 and 10 bits. The second has the normal, then the colour as RGB565. */
export function packPlace({ position, normal, color }: Place): [first: number, second: number] {
  const x = quantiseSigned(position[0], 11);
  const y = quantiseSigned(position[1], 11);
  const z = quantiseSigned(position[2], 10);
  const rgb = quantise(color[0], 5) | (quantise(color[1], 6) << 5) | (quantise(color[2], 5) << 11);
  return [x | (y << 11) | (z << 22), packNormal(normal) | (rgb << 16)];
}

declare module '../../options/registry.js' {
  interface Offers {
    /** Loads a glTF file. It rejects with an error that names the file, or with the signal's reason. */
    readModel(url: string, signal: AbortSignal): Promise<Surface>;
  }
}
