import type { Feature } from '../../contract/feature.js';
import type { OptionSpec } from '../../contract/options.js';

const options = {
  /** The share of `count` that flies in clusters and star clouds, under `fly`. */
  clusters: { kind: 'number', default: 0, min: 0, max: 1, change: 'ease' },
} as const satisfies Record<string, OptionSpec>;

const addedPresets = {
  clusters: { density: 1_000_000, clusters: 0.97, speed: 0.14, background: '#010207' },
};

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
  interface PresetNames extends Readonly<typeof addedPresets> {}
}

export const clustersOptions: Feature = { name: 'clusters', options, presets: addedPresets };
