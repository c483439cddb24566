import { parseColor, splitColors } from '../options/colors.js';
import type { Rgba } from '../options/colors.js';
import { offered } from '../options/registry.js';
import { steadyMorph } from '../options/spec.js';
import { optionNames, specOf } from '../options/table.js';
import type { OptionName, OptionSpec, ResolvedOptions } from '../options/table.js';
import type { AddedLook, Look } from './frame.js';
import { buildPalette } from './palette.js';

declare module '../options/registry.js' {
  interface Offers {
    /** Numbers that are worked out from the options, and are then eased and keyframed with them. */
    addToLook(options: ResolvedOptions): AddedLook;
  }
}

/** Options with their colours worked out, in a form that can be posted to a worker. */
export interface Scene {
  options: ResolvedOptions;
  look: Look;
}

/** A colour that only a page can work out counts as transparent, unless a feature has resolved it. */
const toRgba = (color: string): Rgba => parseColor(color) ?? [0, 0, 0, 0];

function isInLook(name: OptionName): boolean {
  const { change } = specOf(name) as OptionSpec;
  return change === 'ease' || change === 'morph';
}

/** An option's value in the form that a look holds. */
function inLook(name: OptionName, value: unknown): unknown {
  const { kind, change } = specOf(name) as OptionSpec;
  if (change === 'morph') return steadyMorph(value as string);
  if (kind === 'colors') {
    return buildPalette(value === 'stellar' ? undefined : splitColors(value as string).map(toRgba));
  }
  if (kind !== 'color') return value;
  const [red, green, blue, alpha] = toRgba(value as string);
  return [red * alpha, green * alpha, blue * alpha, alpha];
}

export function buildScene(options: ResolvedOptions): Scene {
  const eased = optionNames.filter(isInLook);
  const look = Object.fromEntries(eased.map((name) => [name, inLook(name, options[name])]));
  for (const addToLook of offered('addToLook')) Object.assign(look, addToLook(options));
  return { options, look: look as Look };
}
