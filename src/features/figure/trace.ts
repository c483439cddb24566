// Turns text and images into bitmaps.
import { MOST_SIDE } from './message.js';

type Context = CanvasRenderingContext2D;

/** A bitmap has at most this many pixels, which keeps tracing it a short task. */
const MOST_PIXELS = 360_000;
/** A difference from the background of up to this much is a JPEG's noise. */
const NOISE = 16;

// A page's own canvas is sure to know the page's fonts.
const createContext = (): Context =>
  (globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1)).getContext('2d', {
    willReadFrequently: true,
  }) as Context;

/**
 * Gives what `paint` draws in a box of this size, or throws if that is nothing.
 * With next to no transparency, alpha becomes the difference from the background.
 */
export function trace(
  name: string,
  boxWidth: number,
  boxHeight: number,
  paint: (context: Context) => void,
): ImageData {
  const context = createContext();
  const scale = Math.min(
    Math.sqrt(MOST_PIXELS / boxWidth / boxHeight),
    MOST_SIDE / Math.max(boxWidth, boxHeight),
  );
  const width = (context.canvas.width = Math.floor(boxWidth * scale) || 1);
  const height = (context.canvas.height = Math.floor(boxHeight * scale) || 1);
  context.scale(width / boxWidth, width / boxWidth);
  paint(context);
  const bitmap = context.getImageData(0, 0, width, height);
  const { data } = bitmap;
  let cover = 0;
  for (let at = 3; at < data.length; at += 4) cover += data[at];
  if (cover > 250 * width * height) {
    // The background is the median of the top row.
    const ground = new Uint32Array(data.slice(0, 4 * width).buffer).sort()[width >> 1];
    cover = 0;
    for (let at = 0; at < data.length; at += 4) {
      let most = 0;
      for (let channel = 0; channel < 3; channel++) {
        most = Math.max(most, Math.abs(data[at + channel] - ((ground >> (8 * channel)) & 255)));
      }
      cover += data[at + 3] = data[at + 3] > 250 && most > NOISE ? most - NOISE : 0;
    }
  }
  if (!cover) throw new Error(`${name} is blank.`);
  return bitmap;
}

export const fontOf = (style: CSSStyleDeclaration): string =>
  `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;

/** Centred lines, cropped to their ink. They are laid out at 100 px, whatever size the font has. */
export function traceText(text: string, font: string): ImageData {
  const lines = text.split('\n').map((line) => line.trim());
  const style = {
    // The size, if there is one, comes after the style and the weight.
    font: font.replace(
      /^\s*((?:(?:normal|italic|oblique|small-caps|bold|\d+)\s+)*)([\d.]\S*(\s*\/\s*\S+)?\s)?/i,
      '$1 100px ',
    ),
    textAlign: 'center',
  };
  const ruler = Object.assign(createContext(), style);
  if (!/100px/.test(ruler.font)) throw new Error('figureFont must be a CSS font.');
  let [left, right, top, bottom] = [0, 0, 0, 0];
  const baseline = (row: number): number => 115 * row;
  lines.forEach((line, row) => {
    const metrics = ruler.measureText(line);
    left = Math.max(left, metrics.actualBoundingBoxLeft);
    right = Math.max(right, metrics.actualBoundingBoxRight);
    top = Math.max(top, metrics.actualBoundingBoxAscent - baseline(row));
    bottom = metrics.actualBoundingBoxDescent + baseline(row);
  });
  return trace('The figure', left + right + 4, top + bottom + 4, (context) =>
    lines.forEach((line, row) =>
      Object.assign(context, style).fillText(line, left + 2, top + 2 + baseline(row)),
    ),
  );
}
