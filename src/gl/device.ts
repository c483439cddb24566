import { isSoftware, rendererName } from './identify.js';

/** All that the library does differently on a GPU and on a software renderer. */
export interface Profile {
  /** The most stars that `count: 'auto'` draws in a moving sky, and the most if they have streaks. */
  mostStars: number;
  mostStreaks: number;
  /** The most buffer pixels for each CSS pixel that `count: 'auto'` uses in a moving sky. */
  mostPixelRatio: number;
  /** Whether the page's thread waits, each time it paints, for all that was drawn on a canvas. */
  paintWaits: boolean;
  /** How many pixels of a costly shader to bake in one step. */
  bakePixels: number;
  /** The size of the draft that stands in for such a bake, and may be made again on every frame. */
  draftPixels: number;
  /** Whether there is time to look for stars at every pixel of the canvas while a draft is shown. */
  draftStars: boolean;
}

const GPU: Profile = {
  mostStars: Infinity,
  mostStreaks: Infinity,
  mostPixelRatio: Infinity,
  paintWaits: false,
  bakePixels: 200_000,
  draftPixels: 400_000,
  draftStars: true,
};

/** A software renderer shares its cores with the page, and pays for each pixel several times over. */
const SOFTWARE: Profile = {
  mostStars: 12_000,
  mostStreaks: 3000,
  mostPixelRatio: 1,
  paintWaits: true,
  bakePixels: 60_000,
  draftPixels: 16_000,
  draftStars: false,
};

/** What draws a context's pictures. */
export interface Device extends Profile {
  /** The name of the GPU, or of the software that stands in for one. */
  name: string;
  /** The longest side that a drawing buffer or a texture may have. */
  longestSide: number;
}

/** What is assumed while there is no context to ask. */
export const UNKNOWN_DEVICE: Device = { ...GPU, name: '', longestSide: 8192 };

const devices = new WeakMap<WebGL2RenderingContext, Device>();

/** Asking waits for the GPU, so each context is asked once. */
export function deviceOf(gl: WebGL2RenderingContext): Device {
  const known = devices.get(gl);
  if (known) return known;
  const viewportLimits = gl.getParameter(gl.MAX_VIEWPORT_DIMS) as Int32Array | null;
  // A lost context answers every question with null.
  if (!viewportLimits) return UNKNOWN_DEVICE;
  const name = rendererName(gl);
  // A drawing buffer is a texture, and on many phones those stop well short of the viewport.
  const longestSide = Math.min(...viewportLimits, gl.getParameter(gl.MAX_TEXTURE_SIZE));
  const device = { ...(isSoftware(name) ? SOFTWARE : GPU), name, longestSide };
  devices.set(gl, device);
  return device;
}

/** A lost context may be restored on another device. */
export function forgetDevice(gl: WebGL2RenderingContext): void {
  devices.delete(gl);
}
