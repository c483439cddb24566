import type { ResolvedOptions } from '../../contract/options.js';
import type { Box } from '../../contract/sky.js';
import type { Surface } from '../shared/surface.js';

/** The longest side of a traced bitmap. It is a power of two. */
export const MOST_SIDE = 4096;

/**
 * The name by which the page and the engine both know a figure. The plain sky's is empty, and only
 * plain text has a font.
 */
export function keyOf({ figure, figureFont }: ResolvedOptions): string {
  const isText = figure !== '' && !/^\s*(url|element)\(/i.test(figure);
  return isText ? `${figureFont}\n${figure}` : figure;
}

/** A flat figure, whose alpha says how much of it is at each pixel, or a solid one. */
export type Form = { bitmap: ImageData } | { surface: Surface };

/** From the page to the engine. A box is where an element stands on the canvas, in CSS pixels. */
export type Message = { key: string } & (
  | {
      type: 'form';
      /** There is none if the figure has failed or shows nothing. */
      form?: Form;
      box?: Box;
      /** How long the stars take to form it, if the caller gave no ease. */
      seconds: number;
    }
  | { type: 'move'; box?: Box }
  | { type: 'forget' }
);

/** From the engine to the page: the keys of the elements that stars stand in for. */
export type News = string[] | undefined;
