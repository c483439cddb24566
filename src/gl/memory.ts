export class OutOfMemory extends Error {}

/** For each context, the allocations that were refused, each with whether it may be tried again. */
const refusals = new WeakMap<WebGL2RenderingContext, Map<string, boolean>>();

/** Lets the allocations that were refused be tried again. */
export const forgetRefusals = (gl: WebGL2RenderingContext): void =>
  refusals.get(gl)?.forEach((mayRetry, description, all) => mayRetry && all.delete(description));

/**
 * Runs an allocation, and says whether the driver took it. Finding out waits for the GPU, so a
 * refused one is remembered by its `description`, and is not run again until `forgetRefusals`.
 */
export function allocated(
  gl: WebGL2RenderingContext,
  description: string,
  allocate: () => void,
): boolean {
  const refused = refusals.get(gl) ?? new Map();
  if (refused.has(description)) return false;
  // Errors that are already waiting are not ours. A context holds at most one of each kind.
  for (let kinds = 0; kinds < 8 && gl.getError(); kinds++);
  if (gl.isContextLost()) return true;
  allocate();
  if (!gl.getError()) return true;
  // Chromium answers some allocations by losing the context, and would do so after each restore.
  refusals.set(gl, refused.set(description, !gl.isContextLost()));
  return gl.isContextLost();
}

export function bindTexture(gl: WebGL2RenderingContext, texture: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
}

/** Gives undefined if there is no memory for it. */
export function createTexture(
  gl: WebGL2RenderingContext,
  format: GLenum,
  width: number,
  height: number,
  filter: GLenum = gl.NEAREST,
): WebGLTexture | undefined {
  const texture = gl.createTexture();
  bindTexture(gl, texture);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, name, filter);
  const allocate = (): void => gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  if (allocated(gl, `${format} ${width} ${height}`, allocate)) return texture;
  gl.deleteTexture(texture);
  return undefined;
}

/** Comes before an upload, since a host that shares the context may have left any of these set. */
export function resetUnpacking(gl: WebGL2RenderingContext): void {
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, 0);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
}

/** Fills whole rows of a texture that holds two words a texel, from row `top` down. */
export function uploadRows(
  gl: WebGL2RenderingContext,
  texture: WebGLTexture,
  top: number,
  rowLength: number,
  words: Uint32Array,
): void {
  bindTexture(gl, texture);
  resetUnpacking(gl);
  const rows = words.length / 2 / rowLength;
  gl.texSubImage2D(
    gl.TEXTURE_2D,
    0,
    0,
    top,
    rowLength,
    rows,
    gl.RG_INTEGER,
    gl.UNSIGNED_INT,
    words,
  );
}
