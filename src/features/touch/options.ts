import type { Feature } from '../../contract/feature.js';
import { demandFeature } from '../../contract/options.js';
import type { OptionSpec } from '../../contract/options.js';

const options = {
  /** What the stars do near the pointer. With `black-hole`, the black hole follows it. */
  hover: {
    kind: 'choice',
    default: 'none',
    choices: ['none', 'repel', 'attract', 'swirl', 'black-hole'],
  },
  /** How far from the pointer `hover` reaches, in CSS pixels. */
  hoverRadius: { kind: 'number', default: 150, min: 1, max: 4000, unit: 'px', change: 'ease' },
  /** Multiplies the effect of `hover`. */
  hoverStrength: { kind: 'number', default: 1, min: 0, max: 4, change: 'ease' },
  /** What a click or a tap does. `burst` also needs `starfield-gl/sprites`. */
  press: {
    kind: 'choice',
    default: 'none',
    choices: ['none', 'ripple', 'burst'],
    check(value: string): void {
      if (value === 'burst') demandFeature('sprites', 'press "burst"');
    },
  },
  /** The radius of a black hole's ring, as a fraction of the canvas's shorter side. 0 is none. */
  blackHole: { kind: 'number', default: 0, min: 0, max: 0.5, change: 'ease' },
} as const satisfies Record<string, OptionSpec>;

const addedPresets = {
  'black-hole': {
    motion: 'drift',
    density: 90_000,
    speed: 0.25,
    depth: 6,
    direction: 255,
    galaxy: 1,
    yaw: -10.5,
    pitch: -4.3,
    glow: 1.2,
    blackHole: 0.19,
    background: '#020208',
  },
};

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
  interface PresetNames extends Readonly<typeof addedPresets> {}
}

export const touchOptions: Feature = {
  name: 'touch',
  options,
  presets: addedPresets,
  offers: { pressAction: ({ press }) => press },
};
