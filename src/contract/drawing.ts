// What a pass draws with: programs, memory, targets and the stars' own stores.
export { boxesOf } from '../gl/boxes.js';
export {
  allocated,
  bindTexture,
  createTexture,
  forgetRefusals,
  OutOfMemory,
  resetUnpacking,
  setFilter,
  uploadRows,
} from '../gl/memory.js';
export { QUADS_IN_BATCH } from '../gl/quad-batch.js';
export { Target } from '../gl/target.js';
export { shedPixels } from '../render/detail.js';
export { CannotDraw } from '../render/pass.js';
export { pointsJob, starProgram } from '../render/star-program.js';
export { StarBuffer } from '../render/star-store.js';

export type { Defines, Program, ShaderError, UniformsOf } from '../gl/programs.js';
export type { QuadBatch } from '../gl/quad-batch.js';
export type { StarProgram } from '../render/star-program.js';
