import { releaseContext } from '../../src/bench/subjects.js';

export const WIDTH = 1280;
export const HEIGHT = 720;

/** One library's scene: `count` visible white 2 px stars flying at the viewer, on black. */
export interface Peer {
  /** Moves on by a sixtieth of a second and issues the frame. */
  draw(): void;
  /** Blocks until the frame's pixels exist. */
  finish(): void;
  /** The frame as RGBA, read in the same task as `draw`. */
  pixels(): ArrayLike<number>;
  /** One star's light, in white pixels; 0 where that varies, so that the stars cannot be counted. */
  light: number;
  /** Gives its context back. */
  release?(): void;
}

export type MakePeer = (count: number) => Peer | Promise<Peer>;

export const makeCanvas = (): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });

export function glPeer(gl: WebGL2RenderingContext, draw: () => void, light = 1): Peer {
  const read = (width: number, height: number): Uint8Array => {
    const bytes = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  };
  return {
    draw,
    finish: () => read(1, 1),
    pixels: () => read(WIDTH, HEIGHT),
    light,
    release: () => releaseContext(gl),
  };
}

export function canvasPeer(context: CanvasImageData, draw: () => void, light: number): Peer {
  return {
    draw,
    finish: () => context.getImageData(0, 0, 1, 1),
    pixels: () => context.getImageData(0, 0, WIDTH, HEIGHT).data,
    light,
  };
}
