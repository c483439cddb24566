// A browser's own rate control is made for calls. It overshoots, and it changes quality from frame
// to frame, which a sky shows as a pulse. A sky is about as hard to encode at every moment, so a
// short trial can find one quantiser that gives the bit rate for the whole video, or for each
// section of one that has keyframes.

/** How many frames a trial encodes. They are held in memory, uncompressed. */
export const TRIAL_FRAMES = 6;
const BISECTIONS = 6;

export interface QuantizerRange {
  finest: number;
  coarsest: number;
}

/** The bytes of a whole video, from the sizes of its first packets. The first is a key frame. */
export function estimateBytes([key = 0, ...deltas]: number[], frames: number): number {
  // The frames just after a key frame are cheaper than the rest, as they have little to correct.
  const settled = deltas.slice(-3);
  const average = settled.reduce((sum, bytes) => sum + bytes, 0) / (settled.length || 1);
  return key + average * (frames - 1);
}

/** The finest quantiser in the range that fits, to within a few steps, or else the coarsest. */
export async function finestQuantizer(
  range: QuantizerRange,
  fits: (quantizer: number) => Promise<boolean>,
): Promise<number> {
  let { finest: fine, coarsest: coarse } = range;
  if (await fits(fine)) return fine;
  for (let step = 0; step < BISECTIONS && coarse - fine > 1; step++) {
    const middle = Math.round((fine + coarse) / 2);
    if (await fits(middle)) coarse = middle;
    else fine = middle;
  }
  return coarse;
}
