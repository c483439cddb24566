import type { Box } from '../../contract/sky.js';

/** sRGB and alpha, each from 0 to 1, premultiplied. */
export type Color = readonly number[];

/** A line of text, or the box of a match that has none. */
export interface Region {
  /** In CSS pixels from the canvas's top left. */
  box: Box;
  /** The text's colour. If it is not known, only the plain background is safe. */
  ink?: Color;
  /** The backgrounds that lie between the text and the sky, such as a button's. */
  cover: Color;
}

/** What the page tells the engine for as long as `avoid` is set. */
export interface Avoided {
  regions: Region[];
  /** The darkest and the lightest colour that may show through a sky that is not opaque. */
  backdrops: Color[];
}

/** The sky comes back over this many CSS pixels, which is wide enough that no box shows. */
export const FEATHER = 72;
