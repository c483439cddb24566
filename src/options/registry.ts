import { motionTraits, optionNames, optionTable, presets } from './table.js';
import type { MotionTraits, OptionName, Options, OptionSpec, ResolvedOptions } from './table.js';

/**
 * Values that one feature gives, and that the core or another feature asks for by name. The layer
 * that asks declares the name, and `src/contract/offers.ts` declares those between features.
 */
export interface Offers {}

/** What a feature adds to the options. `src/contract/feature.ts` has the rest of a feature. */
export interface OptionsPart {
  name: string;
  options?: Record<string, OptionSpec>;
  presets?: Record<string, object>;
  /** The values that it adds to `motion`. */
  motionTraits?: Record<string, MotionTraits>;
  /** Throws if a patch does not suit the options that it would give. Each value is valid by itself. */
  checkPatch?(patch: Options, result: ResolvedOptions): void;
  offers?: Partial<Offers>;
}

let features: readonly OptionsPart[] = [];
const listeners = new Set<() => void>();

/**
 * The features imported so far. They are in order of name, so that the order of imports changes
 * nothing. Each layer reads only its own part of them.
 */
export const featureList = <Part>(): readonly (OptionsPart & Part)[] =>
  features as readonly (OptionsPart & Part)[];

export const hasFeature = (name: string): boolean => features.some((known) => known.name === name);

/** What the imported features offer under this name. */
export const offered = <Name extends keyof Offers>(name: Name): Offers[Name][] =>
  features.map(({ offers }) => offers?.[name]).filter((offer) => offer !== undefined);

function addMissing(list: readonly string[], names: string[]): void {
  (list as string[]).push(...names.filter((name) => !list.includes(name)));
}

/** Joins the parts of one feature, such as the page's and the engine's. */
export const joinParts = <Part extends OptionsPart>(
  first: Part | undefined,
  second: Part,
): Part => ({
  ...first,
  ...second,
  offers: { ...first?.offers, ...second.offers },
});

/** Adds features, in any order and at any time. Objects of one name are parts of one feature. */
export function register(...added: OptionsPart[]): void {
  for (const part of added) {
    const known = features.find(({ name }) => name === part.name);
    const others = features.filter((feature) => feature !== known);
    features = [...others, joinParts(known, part)].sort((a, b) => (a.name < b.name ? -1 : 1));
    Object.assign(optionTable, part.options);
    Object.assign(presets, part.presets);
    Object.assign(motionTraits, part.motionTraits);
  }
  const publicMotions = Object.keys(motionTraits).filter((name) => !motionTraits[name].internal);
  addMissing(optionNames, Object.keys(optionTable) as OptionName[]);
  addMissing(optionTable.preset.choices, Object.keys(presets));
  addMissing(optionTable.motion.choices, publicMotions);
  for (const listener of [...listeners]) listener();
}

/** Calls the listener after each later `register`. Returns the function that unsubscribes. */
export function onFeatures(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
