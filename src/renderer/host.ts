// Drawing in a context that belongs to someone else, as `createRenderer` and three.js's object do.
import vertex from '../../shaders/lib/screen.glsl';
import fragment from '../../shaders/renderer/cover.frag.glsl';
import type { Painter } from '../render/painter.js';
import type { Frame } from '../sky/frame.js';

/** The painters that have drawn a frame. A restored context has a new painter. */
const started = new WeakSet<Painter>();

/** Gives a function that tells the buffer pixels for each CSS pixel of the context's canvas. */
export function pixelRatioMeter(gl: WebGL2RenderingContext): () => number {
  let measuredWidth = 0;
  let pixelRatio = 1;
  return () => {
    // Reading `clientWidth` can force a layout, so once the canvas has a size it is read again only
    // when the buffer changes.
    if (measuredWidth !== gl.drawingBufferWidth) {
      const { clientWidth } = gl.canvas as HTMLCanvasElement;
      pixelRatio = clientWidth ? gl.drawingBufferWidth / clientWidth : 1;
      if (clientWidth) measuredWidth = gl.drawingBufferWidth;
    }
    return pixelRatio;
  };
}

/** Resets the GL state that would spoil the picture, then compiles, uploads and bakes. */
export function prepareInHost(painter: Painter, frame: Frame): void {
  const { gl } = painter.kit;
  gl.disable(gl.DEPTH_TEST);
  gl.disable(gl.CULL_FACE);
  gl.blendEquation(gl.FUNC_ADD);
  gl.bindSampler(0, null);
  gl.bindSampler(1, null);
  // The first frame is finished, as a host may draw no other. Later changes take a step a frame.
  if (started.has(painter)) painter.refine(frame);
  else painter.finish(frame);
  started.add(painter);
}

/** Draws the sky. An opaque background replaces the host's picture, and a translucent one tints it. */
export function paintInHost(painter: Painter, frame: Frame, x?: number, y?: number): void {
  const { gl, programs, quads } = painter.kit;
  const background = painter.backgroundOf(frame);
  // Unlike `clear`, this leaves the host's clear colour alone.
  if (background[3] === 1) {
    gl.clearBufferfv(gl.COLOR, 0, background as number[]);
  } else if (background[3]) {
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    programs.get({ vertex, fragment }).use({ uCover: background });
    quads.draw(1);
  }
  painter.draw(frame, x, y);
}
