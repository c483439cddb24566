import { cssUrl } from '../embed/backdrop.js';
import { mayFetch } from '../options/colors.js';
import { resolveOptions } from '../options/resolve.js';
import type { Options } from '../options/table.js';

/** A server cannot parse a colour, so it leaves out any that could fetch a file or end the declaration. */
const isSafe = (color: string): boolean => !mayFetch(color) && !/[;{}]|\/\*/.test(color);

/** The CSS `background` that stands in for a sky until its script runs: the poster, over the colour. */
export function placeholderBackground({ preset, layer, background, poster }: Options): string {
  const color = resolveOptions({ preset, layer, background }).background;
  const layers = [poster && `${cssUrl(poster)} 50%/cover`, isSafe(color) && color];
  return layers.filter(Boolean).join(', ');
}
