// A browser may accept an encoder's settings and then ignore them. Noise hardly compresses, so the
// size of one encoded frame of it shows how much detail an encoder really keeps.
import { hash } from '../sky/stars.js';

/** Large enough for a hardware encoder, and quick for a software one. */
export const PROBE_SIZE = { width: 256, height: 256 };
const PIXELS = PROBE_SIZE.width * PROBE_SIZE.height;
const LEAST_SIZE_RATIO = 1.25;
const LEAST_BITS_A_PIXEL = 2;

/** RGBA pixels with noise in the colour if they are opaque, or else in the alpha alone. */
export const noisePixels = (opaque: boolean): Uint8Array =>
  Uint8Array.from({ length: 4 * PIXELS }, (_, at) => {
    const isAlpha = at % 4 === 3;
    return isAlpha === opaque ? 255 : hash(at >> 2);
  });

/** Firefox takes a quantiser, and encodes the same bytes whatever its value. */
export const obeysQuantizer = (finestBytes: number, coarsestBytes: number): boolean =>
  finestBytes > LEAST_SIZE_RATIO * coarsestBytes;

/** WebKitGTK gives alpha next to no bits whatever the bit rate, which wipes out most stars. */
export const keepsDetail = (finestBytes: number): boolean =>
  8 * finestBytes > LEAST_BITS_A_PIXEL * PIXELS;
