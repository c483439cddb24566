import type { Feature } from '../feature.js';
import { clustersBareOption } from './bare-option.js';

const addedPresets = {
  clusters: { density: 1_000_000, clusters: 0.97, speed: 0.14, background: '#010207' },
};

declare module '../../options/table.js' {
  interface PresetNames extends Readonly<typeof addedPresets> {}
}

export const clustersOptions: Feature = { ...clustersBareOption, presets: addedPresets };
