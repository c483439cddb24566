import { refuseMissing } from '../../options/imports.js';
import type { OptionSpec } from '../../options/spec.js';
import { presets } from '../../options/table.js';
import type { Feature } from '../feature.js';

function check(share: number): void {
  if (share && !('clusters' in presets)) refuseMissing('clusters', `clusters ${share}`);
}

const options = {
  /** The share of `count` that flies in clusters and star clouds, under `fly`. */
  clusters: { kind: 'number', default: 0, min: 0, max: 1, change: 'ease', check },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
}

/** The option alone. The main entry has always had it, and allows 0 without `starfield-gl/space`. */
export const clustersBareOption: Feature = { name: 'clusters', options };
