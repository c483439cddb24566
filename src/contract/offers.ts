// What features ask of each other. None imports another, so any of them may be absent: `offered`
// then gives an empty list. The core asks for `accumulator` and `paintWithoutWebGl`.
import type {} from '../engine/surface.js';
import type { ResolvedOptions } from '../options/table.js';
import type { Frame, Look } from '../sky/frame.js';

declare module '../options/registry.js' {
  interface Offers {
    /** Whether the sky is being kept dark behind text, which nothing else may then light up. */
    guardsText(options: ResolvedOptions): boolean;
    /** The palette of glowing gas. */
    gasColors(look: Look): readonly number[];
    /** The name of what a click or a tap should do. */
    pressAction(options: ResolvedOptions): string;
    /** Adds to the still picture of a browser with no WebGL2, over its stars. */
    drawIn2d(context: CanvasRenderingContext2D, frame: Frame): void;
  }
}
