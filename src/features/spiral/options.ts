import type { Feature } from '../../contract/feature.js';
import type { OptionSpec } from '../../contract/options.js';

const options = {
  /** Under `orbit`, how far the camera is from `pivot`, in the galaxy's radii. Under 0.01 it is among the stars. */
  distance: { kind: 'number', default: 2.4, min: 0.0001, max: 100, byRatio: true, change: 'ease' },
  /** Under `orbit`, the place in the disc that the camera circles, in radii from the centre. It turns with the arms. */
  pivot: { kind: 'point', default: [0, 0], min: -1.2, max: 1.2, change: 'ease' },
} as const satisfies Record<string, OptionSpec>;

const addedPresets = {
  spiral: {
    motion: 'orbit',
    density: 1_500_000,
    speed: 0.4,
    pitch: -38,
    roll: 20,
    zoom: 1.6,
    background: '#010106',
  },
};

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
  interface PresetNames extends Readonly<typeof addedPresets> {}
  interface MotionNames {
    orbit: true;
  }
}

export const spiralOptions: Feature = {
  name: 'spiral',
  options,
  presets: addedPresets,
  motionTraits: { orbit: { camera: 'view' } },
};
