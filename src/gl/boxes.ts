type Rectangle = [x: number, y: number, width: number, height: number];

/** The arguments of the last call of each wrapped setter. */
const lastSet = new WeakMap<object, Rectangle>();

/**
 * The viewport or the scissor box. Asking the context for it waits for the GPU, so it is asked only
 * the first time. The context's setter is then wrapped, to record what anyone gives it.
 */
export function boxOf(
  gl: WebGL2RenderingContext,
  setter: 'viewport' | 'scissor',
  parameter: GLenum,
): Rectangle {
  const set = gl[setter];
  if (!lastSet.has(set)) {
    const record = (gl[setter] = (...box): void => {
      lastSet.set(record, box);
      set.apply(gl, box);
    });
    lastSet.set(record, gl.getParameter(parameter) as Rectangle);
  }
  return lastSet.get(gl[setter]) as Rectangle;
}

/** Mends the records after changes that went round the wrapped setters, such as a restored context's. */
export function rereadBoxes(gl: WebGL2RenderingContext): void {
  gl.viewport(...(gl.getParameter(gl.VIEWPORT) as Rectangle));
  gl.scissor(...(gl.getParameter(gl.SCISSOR_BOX) as Rectangle));
}
