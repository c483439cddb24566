import type { Feature } from '../../contract/feature.js';
import type { OptionSpec } from '../../contract/options.js';
import { readList, readSprites } from './list.js';
import type { SpriteList } from './list.js';

const options = {
  /** Up to 64 pictures to draw in place of `shape`: emoji, quoted text, `url(…)`, `crystal`, `confetti`, `petal` or `star`. */
  sprites: {
    kind: 'custom',
    default: '' as SpriteList,
    allowed: 'a list of pictures',
    accepts: (value) => [value].flat().every((item) => typeof item === 'string'),
    read: readList,
    check: readSprites,
    change: 'rearrange',
  },
  /** Turns a second that sprites make in the screen's plane, each at its own rate. At 0 they stand upright. */
  spin: { kind: 'number', default: 0, min: 0, max: 10, change: 'ease' },
  /** Turns a second that sprites make out of the screen's plane, as leaves do. */
  tumble: { kind: 'number', default: 0, min: 0, max: 10, change: 'ease' },
  /** At 0 a picture keeps its own colours, and at 1 `colors` replaces them. */
  tint: { kind: 'number', default: 0, min: 0, max: 1, change: 'ease' },
} as const satisfies Record<string, OptionSpec>;

const addedPresets = {
  snowflakes: {
    motion: 'drift',
    sprites: 'crystal',
    density: 430,
    size: 9,
    depth: 8,
    speed: 0.8,
    direction: 172,
    sway: 1.6,
    spin: 0.07,
    colors: ['#fff', '#fff', '#dcecff'],
    background: '#101b30',
  },
  petals: {
    motion: 'drift',
    sprites: 'petal',
    density: 170,
    size: 15,
    depth: 5,
    speed: 0.9,
    direction: 148,
    sway: 2.5,
    spin: 0.12,
    tumble: 0.3,
    colors: ['#ffb3c9', '#ffd3df', '#ff9dbb', '#ffe4ea'],
    background: '#241a33',
  },
  confetti: {
    motion: 'drift',
    sprites: 'confetti',
    density: 450,
    size: 10,
    depth: 4,
    speed: 1.2,
    direction: 178,
    sway: 1.5,
    spin: 0.3,
    tumble: 0.9,
    colors: ['#ff4d6d', '#ffc233', '#2fd6a3', '#3aa7ff', '#a56bff', '#ff8a3d'],
    background: '#14122b',
  },
};

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
  interface PresetNames extends Readonly<typeof addedPresets> {}
}

export const spritesOptions: Feature = { name: 'sprites', options, presets: addedPresets };
