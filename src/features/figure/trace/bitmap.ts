// Turns what is drawn on a 2D canvas into a figure's bitmap.
import { readPixels } from '../../shared/pictures.js';
import { MOST_SIDE } from '../message.js';

export type Context = CanvasRenderingContext2D;

/** A bitmap has at most this many pixels, which keeps tracing it a short task. */
const MOST_PIXELS = 360_000;
/** An alpha over this counts as opaque. */
const OPAQUE = 250;
/** A difference from the background of up to this much is a JPEG's noise. */
const NOISE = 16;

/** A canvas of the page's own is sure to know the page's fonts. */
export function createContext(page: Document | undefined = globalThis.document): Context {
  const canvas = page?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
  return canvas.getContext('2d', { willReadFrequently: true }) as Context;
}

function meanAlpha({ data, width, height }: ImageData): number {
  let sum = 0;
  for (let at = 3; at < data.length; at += 4) sum += data[at];
  return sum / (width * height);
}

/** Sets each pixel's alpha to its difference from the background, the median of the top row. */
function removeBackground({ data, width }: ImageData): void {
  const topRow = new Uint32Array(data.slice(0, 4 * width).buffer).sort();
  const [red, green, blue] = new Uint8Array(topRow.buffer, 4 * Math.floor(width / 2));
  for (let at = 0; at < data.length; at += 4) {
    const difference = Math.max(
      Math.abs(data[at] - red),
      Math.abs(data[at + 1] - green),
      Math.abs(data[at + 2] - blue),
    );
    data[at + 3] = data[at + 3] > OPAQUE ? Math.max(difference - NOISE, 0) : 0;
  }
}

/**
 * Gives what `paint` draws in a box of this size, or throws if that is nothing.
 * A picture with next to no transparency has its background removed.
 */
export function traceBitmap(
  name: string,
  context: Context,
  { width, height }: { width: number; height: number },
  paint: () => void,
): ImageData {
  const { canvas } = context;
  const scale = Math.min(
    Math.sqrt(MOST_PIXELS / (width * height)),
    MOST_SIDE / Math.max(width, height),
  );
  canvas.width = Math.floor(width * scale) || 1;
  canvas.height = Math.floor(height * scale) || 1;
  context.scale(canvas.width / width, canvas.width / width);
  paint();
  const bitmap = readPixels(context);
  if (meanAlpha(bitmap) > OPAQUE) removeBackground(bitmap);
  if (!meanAlpha(bitmap)) throw new Error(`${name} is blank.`);
  return bitmap;
}
