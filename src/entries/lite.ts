export { createStarfield } from '../embed/create.js';
export { presets } from '../options/table.js';

export type { Starfield, StarfieldEvents, State } from '../embed/handle.js';
export type { Target } from '../embed/mount.js';
export type { Stats } from '../engine/protocol.js';
export type { Motion, Options, PresetName, ResolvedOptions, Shape } from '../options/table.js';
