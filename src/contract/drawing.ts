// What a pass draws with: programs, memory, targets and the stars' own stores.
export * from '../gl/boxes.js';
export type { Device } from '../gl/device.js';
export * from '../gl/memory.js';
export * from '../gl/programs.js';
export * from '../gl/quad-batch.js';
export * from '../gl/target.js';
export * from '../render/detail.js';
export { CannotDraw } from '../render/pass.js';
export * from '../render/star-program.js';
export * from '../render/star-store.js';
