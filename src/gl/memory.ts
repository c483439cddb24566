export class OutOfMemory extends Error {}

/** A context holds at most one waiting error of each kind, and there are fewer kinds than this. */
const ERROR_KINDS = 8;

/** For each context, the allocations that were refused, by their descriptions. */
const refusals = new WeakMap<WebGL2RenderingContext, Map<string, { lostContext: boolean }>>();

/** Lets the allocations that were refused be tried again. */
export function forgetRefusals(gl: WebGL2RenderingContext): void {
  const refused = refusals.get(gl);
  for (const [description, { lostContext }] of refused ?? []) {
    // Chromium answers some allocations by losing the context, and would do so after each restore.
    if (!lostContext) refused?.delete(description);
  }
}

function discardErrors(gl: WebGL2RenderingContext): void {
  for (let kind = 0; kind < ERROR_KINDS; kind++) {
    if (!gl.getError()) return;
  }
}

/**
 * Runs an allocation, and is false if the driver refused it. Finding out waits for the GPU, so a
 * refused one is remembered by its `description`, and is not run again until `forgetRefusals`.
 * A lost context refuses nothing: its loss is reported elsewhere, and it ignores every call.
 */
export function allocated(
  gl: WebGL2RenderingContext,
  description: string,
  allocate: () => void,
): boolean {
  const refused = refusals.get(gl) ?? new Map();
  if (refused.has(description)) return false;
  // Errors that are already waiting are not this allocation's.
  discardErrors(gl);
  if (gl.isContextLost()) return true;
  allocate();
  if (!gl.getError()) return true;
  const lostContext = gl.isContextLost();
  refused.set(description, { lostContext });
  refusals.set(gl, refused);
  return lostContext;
}

export function bindTexture(gl: WebGL2RenderingContext, texture: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
}

/** Sets how the bound texture is both shrunk and enlarged. */
export function setFilter(gl: WebGL2RenderingContext, filter: GLenum): void {
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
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
  setFilter(gl, filter);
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
