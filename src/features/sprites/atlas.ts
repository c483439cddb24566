// Paints a list of sprites into one atlas. It runs on the page, since a worker cannot decode SVG.
import { hash } from '../../sky/stars.js';
import { builtIn } from './built-in.js';
import type { Context } from './built-in.js';
import type { Sprite } from './list.js';
import { CELL_FILL, FOIL, FORMS, MATT, OWN_COLORS, PLAIN } from './messages.js';
import type { Atlas } from './messages.js';

/** Every WebGL2 context can hold a texture this wide. */
const MAX_ATLAS_SIDE = 2048;
/** Text is measured at this size in pixels, with as much again clear on every side. */
const EM = 64;

function createContext(width: number, height: number): Context {
  // In main memory, where the loss of the GPU's contexts does not wipe it.
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as Context;
  context.font = `bold ${EM}px system-ui`;
  context.fillStyle = '#fff';
  context.lineCap = context.lineJoin = 'round';
  context.imageSmoothingQuality = 'high';
  return context;
}

/** The box of a text's ink, and its kind. Emoji differ in their metrics, so the pixels decide. */
function measureInk(text: string, width: number): number[] {
  const context = createContext(width, 3 * EM);
  context.fillText(text, EM, 2 * EM);
  const { data } = context.getImageData(0, 0, width, 3 * EM);
  let [left, top, right, bottom, kind] = [width, 3 * EM, 0, 0, PLAIN];
  for (let at = 0; at < data.length; at += 4) {
    if (!data[at + 3]) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
    if (data[at] + data[at + 1] + data[at + 2] < 700) kind = OWN_COLORS;
  }
  return [left, top, Math.max(right - left, 0), bottom - top, kind];
}

/** `wantedSide` is a cell's side in pixels, a power of two. It is halved until all the cells fit. */
export function paintAtlas(
  sprites: Sprite[],
  images: Map<string, HTMLImageElement>,
  wantedSide: number,
  seed: number,
): Atlas {
  // A built-in that is listed twice has one set of cells.
  const firstCells = new Map<unknown, number>();
  let cells = 0;
  for (const sprite of sprites) {
    if (firstCells.has(sprite.builtIn ?? sprite)) continue;
    firstCells.set(sprite.builtIn ?? sprite, cells);
    cells += sprite.builtIn ? FORMS : 1;
  }
  const columns = Math.ceil(Math.sqrt(cells));
  let side = wantedSide;
  while (side * columns > MAX_ATLAS_SIDE) side /= 2;
  const context = createContext(side * columns, side * columns);

  /** Puts the origin at a cell's centre, with `span` units across its picture. */
  function enter(cell: number, span: number): void {
    const scale = (CELL_FILL * side) / span;
    const [x, y] = [cell % columns, Math.floor(cell / columns)].map((at) => (at + 0.5) * side);
    context.setTransform(scale, 0, 0, scale, x, y);
    context.clearRect(-0.6 * span, -0.6 * span, 1.2 * span, 1.2 * span);
    context.fillStyle = '#fff';
  }

  const entries = sprites.flatMap((sprite) => {
    const { builtIn: name, text = '', url = '' } = sprite;
    const cell = firstCells.get(name ?? sprite) as number;
    if (name) {
      let bits = seed;
      const random = (): number => (bits = hash(bits + 1)) / 2 ** 32 + 0.5;
      for (let form = 0; form < FORMS; form++) {
        enter(cell + form, 2);
        builtIn[name](context, random, form);
      }
      // A quad that fits closely has fewer pixels to fill.
      return [
        1,
        name === 'confetti' ? 0.5 : 1,
        cell,
        name === 'confetti' || name === 'star' ? FOIL : MATT,
      ];
    }
    const image = images.get(url);
    const [left, top, width, height, kind] = image
      ? [0, 0, image.width, image.height, OWN_COLORS]
      : measureInk(text, Math.ceil(context.measureText(text).width) + 2 * EM);
    if (!width) return [0, 0, cell, kind];
    const span = Math.max(width, height);
    enter(cell, span);
    if (image) context.drawImage(image, -width / 2, -height / 2, width, height);
    else context.fillText(text, EM - left - width / 2, 2 * EM - top - height / 2);
    return [width / span, height / span, cell, kind];
  });
  return { bitmap: context.getImageData(0, 0, side * columns, side * columns), columns, entries };
}
