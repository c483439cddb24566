import type { ColorTest } from './colors.js';
import { optionNames, optionTable, presets } from './table.js';
import type { Options, ResolvedOptions } from './table.js';
import { checkOptions } from './validate.js';

/** The explicit options after a patch. A bad patch throws, and neither argument is changed. */
export function applyPatch(explicit: Options, patch: Options, isColor?: ColorTest): Options {
  checkOptions(patch, isColor);
  const entries = Object.entries({ ...explicit, ...patch })
    .filter(([, value]) => value != null)
    .map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]);
  return Object.fromEntries(entries) as Options;
}

/** Fills in what is not explicit from the preset, then from the defaults. */
export function resolveOptions(explicit: Options): ResolvedOptions {
  const preset = { ...presets[explicit.preset ?? optionTable.preset.default] };
  // In front of the content, a preset's background would hide it.
  if (explicit.layer === 'front') preset.background = 'transparent';
  const entries = optionNames.map((name) => [
    name,
    Object.freeze(explicit[name] ?? preset[name] ?? optionTable[name].default),
  ]);
  return Object.freeze(Object.fromEntries(entries)) as ResolvedOptions;
}

/** Whether reduced motion applies, given the visitor's own preference. */
export const holdsStill = ({ reducedMotion }: ResolvedOptions, preferred: boolean): boolean =>
  reducedMotion === 'auto' ? preferred : reducedMotion === 'always';
