import type { AnyCanvas } from './protocol.js';

type Gl = WebGL2RenderingContext;

/** Stars smooth their own edges and need no depth, so the extra buffers would only cost. */
export const CONTEXT_ATTRIBUTES: WebGLContextAttributes = { antialias: false, depth: false };

/**
 * A browser allows 16 contexts, or 8 on Android, and evicts the oldest, whoever owns it. So only
 * this many canvases get a context of their own. The rest are handed frames from a shared context.
 */
const MOST_DIRECT = 2;

/**
 * A canvas keeps its first kind of context for good. So a caller's canvas holds its place here
 * until it is garbage collected, and one that has shared can never be direct.
 */
let direct: WeakRef<AnyCanvas>[] = [];
const hasShared = new WeakSet<AnyCanvas>();
/** The shared context, and how many canvases it draws for. */
let shared: Gl | null | undefined;
let sharers = 0;

function contextOf(canvas: AnyCanvas, preserveDrawingBuffer?: boolean): Gl | null {
  try {
    return canvas.getContext('webgl2', {
      ...CONTEXT_ATTRIBUTES,
      preserveDrawingBuffer,
    }) as Gl | null;
  } catch {
    // Some privacy tools throw, where a browser would return null.
    return null;
  }
}

function takeShared(canvas: AnyCanvas): Gl | null {
  shared ??= globalThis.OffscreenCanvas && contextOf(new OffscreenCanvas(1, 1));
  if (!shared) return null;
  sharers++;
  try {
    if (canvas.getContext('bitmaprenderer')) hasShared.add(canvas);
  } catch {
    // It has been handed to a worker.
  }
  if (hasShared.has(canvas)) return shared;
  giveBackContext(shared);
  return null;
}

/**
 * Gives the canvas's own context or the shared one, or null without WebGL2. Handing a frame over is
 * slow in some browsers, so the last direct place is kept for a sky that `moves`.
 */
export function takeContext(
  canvas: AnyCanvas,
  preserveDrawingBuffer: boolean,
  moves: boolean,
): Gl | null {
  direct = direct.filter((held) => held.deref() && held.deref() !== canvas);
  const places = moves ? MOST_DIRECT : MOST_DIRECT - 1;
  const shares = direct.length >= places || hasShared.has(canvas);
  const gl = (shares && takeShared(canvas)) || contextOf(canvas, preserveDrawingBuffer);
  if (gl?.canvas === canvas) direct.push(new WeakRef(canvas));
  return gl;
}

/** With `keep`, a direct context stays usable, as a caller's canvas needs. */
export function giveBackContext(gl: Gl, keep?: boolean): void {
  if (gl === shared) {
    sharers--;
    if (sharers) return;
    shared = undefined;
  } else if (keep) {
    return;
  }
  direct = direct.filter((held) => held.deref() !== gl.canvas);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}
