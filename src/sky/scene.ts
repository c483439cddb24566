import { parseColor, splitColors } from '../options/colors.js';
import type { Rgba } from '../options/colors.js';
import { optionNames, specOf } from '../options/table.js';
import type { OptionName, ResolvedOptions } from '../options/table.js';
import type { Look } from './frame.js';
import { buildPalette } from './palette.js';

/** Options with their colours worked out, in a form that can be posted to a worker. */
export interface Scene {
  options: ResolvedOptions;
  look: Look;
}

/** A colour that only a page can work out counts as transparent, unless a feature has resolved it. */
const toRgba = (color: string): Rgba => parseColor(color) ?? [0, 0, 0, 0];

function asNumbers(name: OptionName, value: unknown): unknown {
  const kind = specOf(name)?.kind;
  if (kind === 'colors') {
    return buildPalette(value === 'stellar' ? undefined : splitColors(value as string).map(toRgba));
  }
  if (kind !== 'color') return value;
  const [red, green, blue, alpha] = toRgba(value as string);
  return [red * alpha, green * alpha, blue * alpha, alpha];
}

export function buildScene(options: ResolvedOptions): Scene {
  const eased = optionNames.filter((name) => specOf(name)?.change === 'ease');
  const look = Object.fromEntries(eased.map((name) => [name, asNumbers(name, options[name])]));
  return { options, look: look as Look };
}
