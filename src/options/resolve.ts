import { forAnyPage } from './colors.js';
import type { ColorTest } from './colors.js';
import { entryFor, featureOptionNames, refuseMissing } from './imports.js';
import { featureList } from './registry.js';
import { quote } from './suggest.js';
import { motionTraits, optionNames, optionTable, presets, specOf } from './table.js';
import type { Options, PresetName, ResolvedOptions } from './table.js';
import { checkOptions } from './validate.js';

type Values = Record<string, unknown>;

const isEmpty = (value: unknown): boolean => value === undefined || value === null;

const withoutEmpty = (values: object): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => !isEmpty(value)));

/** Lays a patch over another. An option that holds values by name is patched one name at a time. */
export function mergePatches(under: Options, over: Options): Options {
  const merged: Values = { ...under, ...over };
  for (const [name, value] of Object.entries(over)) {
    const before = (under as Values)[name];
    if (specOf(name)?.byName && value && before) merged[name] = { ...before, ...(value as object) };
  }
  return merged as Options;
}

/** Turning a feature off asks nothing of it, and so needs no import. */
function withoutUnusedFeatures(patch: Options): Options {
  if (typeof patch !== 'object' || !patch || Array.isArray(patch)) return patch;
  const isUnused = ([name, value]: [string, unknown]): boolean =>
    value === 0 && !specOf(name) && featureOptionNames.includes(name);
  return Object.fromEntries(Object.entries(patch).filter((entry) => !isUnused(entry)));
}

/** A preset may use other features than its own, and is refused unless it would be drawn whole. */
function demandImportsOf(preset: PresetName): void {
  for (const [name, value] of Object.entries(presets[preset])) {
    const known = name === 'motion' ? (value as string) in motionTraits : specOf(name);
    if (!known) refuseMissing(`preset ${quote(preset)}`, entryFor(name, value));
  }
}

/** The explicit options after a patch. A bad patch throws, and neither argument is changed. */
export function applyPatch(explicit: Options, patch: Options, isColor?: ColorTest): Options {
  checkOptions(withoutUnusedFeatures(patch), isColor);
  if (patch.preset) demandImportsOf(patch.preset);
  const patched = withoutEmpty(mergePatches(explicit, patch));
  for (const [name, value] of Object.entries(patched)) {
    // Lists are copied, because callers reuse them.
    if (Array.isArray(value)) patched[name] = [...value];
    else if (specOf(name)?.byName) patched[name] = copyMembers(value as object);
  }
  const checks = featureList().flatMap(({ checkPatch }) => checkPatch ?? []);
  const result = checks.length ? resolveOptions(patched) : undefined;
  for (const check of checks) check(patch, result as ResolvedOptions);
  return patched as Options;
}

function copyMembers(members: object): Values {
  const copy = withoutEmpty(members);
  for (const [name, value] of Object.entries(copy)) {
    // This also turns a typed array into a plain one, which JSON can hold.
    if (typeof value === 'object') copy[name] = Array.from(value as ArrayLike<number>);
  }
  return copy;
}

/** Fills in what is not explicit from the preset, then from the defaults. */
export function resolveOptions(explicit: Options): ResolvedOptions {
  const preset = { ...presets[explicit.preset ?? optionTable.preset.default] };
  if (explicit.layer === 'front') {
    // In front of the content, a preset's background would hide it, and the page may be white.
    preset.background = 'transparent';
    preset.colors &&= forAnyPage(preset.colors);
  }
  const resolved: Values = {};
  for (const name of optionNames) {
    const inherited = preset[name] ?? optionTable[name].default;
    const value = specOf(name)?.byName
      ? { ...(inherited as object), ...withoutEmpty((explicit[name] ?? {}) as object) }
      : (explicit[name] ?? inherited);
    resolved[name] = Object.freeze(value);
  }
  return Object.freeze(resolved) as ResolvedOptions;
}

/** Whether reduced motion applies, given the visitor's own preference. */
export const holdsStill = ({ reducedMotion }: ResolvedOptions, preferred: boolean): boolean =>
  reducedMotion === 'auto' ? preferred : reducedMotion === 'always';
