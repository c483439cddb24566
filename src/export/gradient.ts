import { paintGradient } from '../embed/gradient.js';
import type { View } from '../sky/frame.js';

/** Pixels a side of the copy in which a gradient is searched for transparency. */
const SAMPLE_SIDE = 256;
/** Privacy modes add a few levels of noise to pixels that are read, so this much counts as opaque. */
const OPAQUE_ALPHA = 250;

export interface Gradient {
  /** As large as the view. */
  image: CanvasImageSource;
  opaque: boolean;
}

export async function readGradient(css: string, view: View): Promise<Gradient> {
  if (!globalThis.document) {
    throw new Error('A worker cannot paint a gradient background. Export it from the page.');
  }
  const image = await paintGradient(css, view);
  const sample = new OffscreenCanvas(SAMPLE_SIDE, SAMPLE_SIDE).getContext('2d')!;
  sample.drawImage(image, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const { data } = sample.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  return { image, opaque: data.every((value, at) => at % 4 < 3 || value >= OPAQUE_ALPHA) };
}
