import type { Program, QuadBatch } from '../../contract/drawing.js';

/** The floats in a shader's `uPairs`. WebGL2 promises twice as many uniforms. */
const BATCH_FLOATS = 512;

/** Draws a quad for every eight floats. They go as uniforms, so they need no GPU memory. */
export function drawPairs(
  quads: QuadBatch,
  program: Program<{ uPairs: ArrayLike<number> }>,
  floats: Float32Array | number[],
): void {
  for (let at = 0; at < floats.length; at += BATCH_FLOATS) {
    const uPairs = floats.slice(at, at + BATCH_FLOATS);
    program.use({ uPairs });
    quads.draw(uPairs.length / 8);
  }
}
