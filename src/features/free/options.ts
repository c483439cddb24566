import type { Feature } from '../../contract/feature.js';

const addedPresets = {
  voyage: {
    motion: 'free',
    density: 70_000,
    speed: 0.3,
    galaxy: 1,
    nebula: 0.1,
    glow: 1.2,
    background: '#020208',
  },
};

declare module '../../options/table.js' {
  interface PresetNames extends Readonly<typeof addedPresets> {}
  interface MotionNames {
    free: true;
  }
}

export const freeOptions: Feature = {
  name: 'free',
  presets: addedPresets,
  motionTraits: { free: { camera: 'view', world: true } },
};
