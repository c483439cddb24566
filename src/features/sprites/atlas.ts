// Paints a list of sprites into one atlas. It runs on the page, since a worker cannot decode SVG.
import { hash } from '../../contract/sky.js';
import { readPixels } from '../shared/pictures.js';
import { builtIn } from './built-in.js';
import type { Context } from './built-in.js';
import type { BuiltInName, Sprite } from './list.js';
import { CELL_FILL, FINISHES, FORMS, SMALLEST_CELL } from './messages.js';
import type { Atlas } from './messages.js';
import { fitOutline } from './outline.js';
import type { Cell } from './outline.js';

/** Of the square of cells. With its mipmaps an atlas is half as wide again. */
const MAX_ATLAS_SIDE = 2048;
/** Outlines are fitted to a mipmap whose cells are at most this wide, which is quicker. */
const OUTLINE_SIDE = 64;
/** Text is measured at this size in pixels, with as much again clear on every side. */
const EM = 64;
/** Text is painted white, so a pixel whose channels sum to less than this belongs to an emoji. */
const LEAST_WHITE = 700;

/** A picture's first cell, and how many forms it has in the cells from there on. */
interface Slot {
  cell: number;
  forms: number;
}

/** The box of a text's ink, in pixels from the start of its baseline. */
interface Ink {
  left: number;
  top: number;
  width: number;
  height: number;
  isColored: boolean;
}

function createContext(width: number, height: number): Context {
  // In main memory, where the loss of the GPU's contexts does not wipe it.
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as Context;
  context.font = `bold ${EM}px system-ui`;
  context.fillStyle = '#fff';
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Emoji differ in their metrics, so the pixels decide. Gives nothing for blank text. */
function measureInk(text: string, advance: number): Ink | undefined {
  const context = createContext(Math.ceil(advance) + 2 * EM, 3 * EM);
  context.fillText(text, EM, 2 * EM);
  const { data, width } = readPixels(context);
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  let isColored = false;
  for (let at = 0; at < data.length; at += 4) {
    if (!data[at + 3]) continue;
    const x = (at / 4) % width;
    const y = Math.floor(at / 4 / width);
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x + 1);
    box.bottom = y + 1;
    isColored ||= data[at] + data[at + 1] + data[at + 2] < LEAST_WHITE;
  }
  if (!box.right) return undefined;
  return {
    left: box.left - EM,
    top: box.top - 2 * EM,
    width: box.right - box.left,
    height: box.bottom - box.top,
    isColored,
  };
}

/** Gives each picture its cells. One that is listed twice has them once. */
function assignSlots(sprites: Sprite[]): { slots: Slot[]; cells: number } {
  const known = new Map<string, Slot>();
  let cells = 0;
  const slots = sprites.map((sprite) => {
    const name = JSON.stringify(sprite);
    const slot = known.get(name) ?? { cell: cells, forms: sprite.builtIn ? FORMS : 1 };
    if (!known.has(name)) cells += slot.forms;
    known.set(name, slot);
    return slot;
  });
  return { slots, cells };
}

/** The canvas of an atlas. Each method that paints a picture gives the picture's finish. */
class Sheet {
  readonly context: Context;
  readonly #columns: number;
  readonly #side: number;

  constructor(columns: number, side: number) {
    this.context = createContext(1.5 * columns * side, columns * side);
    this.#columns = columns;
    this.#side = side;
  }

  /** Where a cell lies, in the mipmap whose cells have this side. */
  cellAt(cell: number, side: number): Cell {
    const whole = this.#columns * this.#side;
    const isMipmap = side < this.#side;
    const left = (cell % this.#columns) * side;
    const top = Math.floor(cell / this.#columns) * side;
    if (!isMipmap) return { left, top, side, isMipmap };
    return { left: whole + left, top: whole - 2 * this.#columns * side + top, side, isMipmap };
  }

  paintBuiltIn(cell: number, name: BuiltInName, seed: number): number {
    let bits = seed;
    function random(): number {
      bits = hash(bits + 1);
      return bits / 2 ** 32 + 0.5;
    }
    for (let form = 0; form < FORMS; form++) {
      this.#enter(cell + form, 2);
      builtIn[name].paint(this.context, random, form);
    }
    return builtIn[name].finish;
  }

  paintImage(cell: number, image: HTMLImageElement | undefined): number {
    if (image) {
      const { width, height } = image;
      this.#enter(cell, Math.max(width, height));
      this.context.drawImage(image, -width / 2, -height / 2, width, height);
    }
    return FINISHES.OWN_COLORS;
  }

  paintText(cell: number, text: string): number {
    const ink = measureInk(text, this.context.measureText(text).width);
    if (ink) {
      this.#enter(cell, Math.max(ink.width, ink.height));
      this.context.fillText(text, -ink.left - ink.width / 2, -ink.top - ink.height / 2);
    }
    return ink?.isColored ? FINISHES.OWN_COLORS : FINISHES.MATT;
  }

  /** Halves the cells again and again. Plain smoothing then gives the mean of each four pixels. */
  paintMipmaps(): void {
    const whole = this.#columns * this.#side;
    this.context.resetTransform();
    let larger = this.context.canvas;
    for (let side = whole / 2; side >= this.#columns * SMALLEST_CELL; side /= 2) {
      const mipmap = createContext(side, side);
      mipmap.imageSmoothingQuality = 'low';
      mipmap.drawImage(larger, 0, 0, 2 * side, 2 * side, 0, 0, side, side);
      const { left, top } = this.cellAt(0, side / this.#columns);
      this.context.drawImage(mipmap.canvas, left, top);
      larger = mipmap.canvas;
    }
  }

  /** Puts the origin at a cell's centre, with `span` units across its picture. */
  #enter(cell: number, span: number): void {
    const scale = (CELL_FILL * this.#side) / span;
    const { left, top } = this.cellAt(cell, this.#side);
    this.context.setTransform(scale, 0, 0, scale, left + this.#side / 2, top + this.#side / 2);
    this.context.fillStyle = '#fff';
  }
}

/**
 * `wantedSide` is a cell's side in pixels, a power of two. It is halved until all the cells fit.
 * It throws if the browser does not let a canvas be read.
 */
export function paintAtlas(
  sprites: Sprite[],
  imageOf: (url: string) => HTMLImageElement | undefined,
  wantedSide: number,
  seed: number,
): Omit<Atlas, 'awaited'> {
  const { slots, cells } = assignSlots(sprites);
  const columns = Math.ceil(Math.sqrt(cells));
  let side = wantedSide;
  while (side * columns > MAX_ATLAS_SIDE) side /= 2;

  const sheet = new Sheet(columns, side);
  function paint({ builtIn: name, url, text = '' }: Sprite, cell: number): number {
    if (name) return sheet.paintBuiltIn(cell, name, seed);
    return url ? sheet.paintImage(cell, imageOf(url)) : sheet.paintText(cell, text);
  }
  const finishes = new Map<Slot, number>();
  slots.forEach((slot, at) => {
    if (!finishes.has(slot)) finishes.set(slot, paint(sprites[at], slot.cell));
  });
  sheet.paintMipmaps();

  const bitmap = readPixels(sheet.context);
  const outlines = Array.from({ length: cells }, (_, cell) =>
    fitOutline(bitmap, sheet.cellAt(cell, Math.min(side, OUTLINE_SIDE))),
  );
  const table: number[] = [];
  for (const slot of slots) {
    for (let form = 0; form < FORMS; form++) {
      const cell = slot.cell + (form % slot.forms);
      const { across, up, centre } = outlines[cell];
      table.push(...across, ...up, ...centre, cell, finishes.get(slot) as number);
    }
  }
  return {
    bitmap,
    columns,
    pictures: sprites.length,
    table: new Float32Array(table),
    takesColors: [...finishes.values()].some((finish) => finish !== FINISHES.OWN_COLORS),
  };
}
