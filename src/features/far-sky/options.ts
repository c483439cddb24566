import type { Feature } from '../../contract/feature.js';
import type { OptionSpec } from '../../contract/options.js';

const options = {
  /** Strength of the Milky Way in the far sky: its glow, its dust and faint stars of its own. */
  galaxy: { kind: 'number', default: 0, min: 0, max: 1, change: 'ease' },
  /** Strength of glowing gas in the far sky. */
  nebula: { kind: 'number', default: 0, min: 0, max: 1, change: 'ease' },
  /** The gas's colours, from its thin fringes to its bright hearts. */
  nebulaColors: { kind: 'colors', default: '#3b2bd9, #e0317a, #ff9a4d, #6fe3ff', change: 'ease' },
  /** How fast the nebula's gas moves. 0 is still. */
  flow: { kind: 'number', default: 0, min: 0, max: 1, change: 'ease' },
} as const satisfies Record<string, OptionSpec>;

const addedPresets = {
  deep: { density: 140_000, speed: 0.06, galaxy: 1, glow: 1.2, background: '#020208' },
  nebula: { density: 40_000, speed: 0.08, nebula: 1, flow: 0.5, glow: 1.3, background: '#030209' },
};

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
  interface PresetNames extends Readonly<typeof addedPresets> {}
}

export const farSkyOptions: Feature = { name: 'far-sky', options, presets: addedPresets };
