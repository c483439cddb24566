// The mask is a coarse grid over the canvas, which holds the sky's headroom at each place.
import type { Box, Frame } from '../../contract/sky.js';
import { headroomOf, NO_HEADROOM, over } from './contrast.js';
import type { Headroom } from './contrast.js';
import { FEATHER } from './message.js';

/** The side of a cell, in CSS pixels. */
export const CELL = 8;
/** Cells are interpolated, so every cell that touches a line must have the line's own headroom. */
const MARGIN = CELL;

export interface Limit extends Headroom {
  box: Box;
}

/** The regions that limit the sky at all, against the frame's present background. */
export function limitsOf({ avoided, look, options }: Frame): Limit[] {
  if (!avoided) return [];
  const backgrounds = avoided.backdrops.map((backdrop) => over(look.background, backdrop));
  // Most lines have the same colours.
  const known = new Map<string, Headroom>();
  const limits = avoided.regions.map((region) => {
    const colors = `${region.ink} ${region.cover}`;
    // A sky in front would hide the letters themselves.
    const headroom =
      options.layer === 'front'
        ? NO_HEADROOM
        : (known.get(colors) ?? headroomOf(region, backgrounds));
    known.set(colors, headroom);
    return { ...headroom, box: region.box };
  });
  return limits.filter(({ rise, fall }) => rise < 1 || fall < 1);
}

/** A range of columns and rows. The right and the bottom are just outside it. */
export interface Cells {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Mask {
  /** Four bytes for each cell. The first two are the square roots of its rise and its fall. */
  bytes: Uint8Array;
  /** Outside this, no cell has a limit. */
  used: Cells;
}

const smoothstep = (t: number): number => t * t * (3 - 2 * t);

/** How far a cell's centre is outside a span, in feathers. */
function gap(cell: number, start: number, length: number): number {
  const centre = (cell + 0.5) * CELL;
  return Math.max(start - MARGIN - centre, centre - start - length - MARGIN, 0) / FEATHER;
}

/** Gives each cell the least headroom of any line, which opens to no limit across the feather. */
export function paintMask(limits: Limit[], columns: number, rows: number): Mask {
  const bytes = new Uint8Array(4 * columns * rows).fill(255);
  const used = { left: columns, top: rows, right: 0, bottom: 0 };
  const reach = MARGIN + FEATHER;
  for (const { box, rise, fall } of limits) {
    const [x, y, width, height] = box;
    const left = Math.max(Math.floor((x - reach) / CELL), 0);
    const top = Math.max(Math.floor((y - reach) / CELL), 0);
    const right = Math.min(Math.ceil((x + width + reach) / CELL), columns);
    const bottom = Math.min(Math.ceil((y + height + reach) / CELL), rows);
    if (left >= right || top >= bottom) continue;
    used.left = Math.min(used.left, left);
    used.top = Math.min(used.top, top);
    used.right = Math.max(used.right, right);
    used.bottom = Math.max(used.bottom, bottom);

    // Easing the roots brings faint gas back as gradually as bright stars.
    const riseRoot = 255 * Math.sqrt(rise);
    const fallRoot = 255 * Math.sqrt(fall);
    for (let row = top; row < bottom; row++) {
      const down = gap(row, y, height);
      for (let column = left; column < right; column++) {
        const across = gap(column, x, width);
        const open = smoothstep(Math.min(Math.sqrt(across * across + down * down), 1));
        const at = 4 * (row * columns + column);
        bytes[at] = Math.min(bytes[at], riseRoot + (255 - riseRoot) * open);
        bytes[at + 1] = Math.min(bytes[at + 1], fallRoot + (255 - fallRoot) * open);
      }
    }
  }
  return { bytes, used };
}
