// Asking a context for its viewport or its scissor waits for the GPU in some browsers. So they are
// recorded as they are set, and a steady frame reads the record.

export type Rectangle = readonly [x: number, y: number, width: number, height: number];

/** Where in the framebuffer a context draws. */
export interface Boxes {
  readonly viewport: Rectangle;
  readonly scissor: Rectangle;
  /** Whether the scissor test is on. */
  readonly scissored: boolean;
}

const records = new WeakMap<WebGL2RenderingContext, Boxes>();

/** The boxes of a context that draws all over a framebuffer of this size, as a new one does. */
export function wholeBoxes(width: number, height: number): Boxes {
  const whole = [0, 0, width, height] as const;
  return { viewport: whole, scissor: whole, scissored: false };
}

export function boxesOf(gl: WebGL2RenderingContext): Boxes {
  return records.get(gl) ?? wholeBoxes(gl.drawingBufferWidth, gl.drawingBufferHeight);
}

/** Notes what someone else has set, such as a host that shares the context. */
export function recordBoxes(gl: WebGL2RenderingContext, boxes: Partial<Boxes>): void {
  records.set(gl, { ...boxesOf(gl), ...boxes });
}

/** A context that is restored has the boxes of a new one. */
export function forgetBoxes(gl: WebGL2RenderingContext): void {
  records.delete(gl);
}

export function setViewport(gl: WebGL2RenderingContext, viewport: Rectangle): void {
  gl.viewport(...viewport);
  recordBoxes(gl, { viewport });
}

export function setBoxes(gl: WebGL2RenderingContext, boxes: Boxes): void {
  gl.viewport(...boxes.viewport);
  gl.scissor(...boxes.scissor);
  if (boxes.scissored) gl.enable(gl.SCISSOR_TEST);
  else gl.disable(gl.SCISSOR_TEST);
  records.set(gl, boxes);
}
