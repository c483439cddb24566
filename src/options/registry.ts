import { optionNames, optionTable, presets } from './table.js';
import type { OptionName, OptionSpec } from './table.js';

/** What a feature adds to the options. src/features/feature.ts has the rest of a feature. */
export interface OptionsPart {
  name: string;
  options?: Record<string, OptionSpec>;
  /** A preset may set another feature's option, which is ignored where that feature is absent. */
  presets?: Record<string, object>;
  /** The values that it adds to `motion` and `shape`. */
  choices?: { motion?: string[]; shape?: string[] };
}

const features = new Map<string, OptionsPart>();
const listeners = new Set<() => void>();

/** The features imported so far. Each layer reads only its own part of them. */
export const featureList = <Part>(): (OptionsPart & Part)[] =>
  [...features.values()] as (OptionsPart & Part)[];

export const hasFeature = (name: string): boolean => features.has(name);

function addMissing(list: readonly string[], names: string[] = []): void {
  (list as string[]).push(...names.filter((name) => !list.includes(name)));
}

/** Adds features, in any order and at any time. Objects of one name are parts of one feature. */
export function register(...added: OptionsPart[]): void {
  for (const feature of added) {
    features.set(feature.name, { ...features.get(feature.name), ...feature });
    Object.assign(optionTable, feature.options);
    Object.assign(presets, feature.presets);
    addMissing(optionNames, Object.keys(optionTable) as OptionName[]);
    addMissing(optionTable.preset.choices, Object.keys(presets));
    addMissing(optionTable.motion.choices, feature.choices?.motion);
    addMissing(optionTable.shape.choices, feature.choices?.shape);
  }
  for (const listener of [...listeners]) listener();
}

/** Calls the listener after each later `register`. Returns the function that unsubscribes. */
export function onFeatures(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
