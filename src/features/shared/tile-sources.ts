// How a pass that moves pixels gets the parts of the picture that lie outside an export's tile.
import type { Box } from '../../contract/sky.js';

/** A part of the picture. Its box is in buffer pixels from the top left of the whole view. */
export interface TileSource {
  box: Box;
  texture: WebGLTexture | null;
}

declare module '../../sky/frame.js' {
  interface Frame {
    /** The box that a tile takes its pixels from, if that is more than the tile itself. */
    sourceBox?: (frame: Frame, tile: Box) => Box | undefined;
    /**
     * Pictures that cover that box, and overlap by two pixels for filtering. The list is empty
     * while they are themselves being drawn, and the pass must then leave the pixels alone.
     */
    tileSources?: TileSource[];
  }
}
