import type { FeatureMethods } from '../engine/controller.js';
import { GuardedPainter } from '../engine/guarded-painter.js';
import { boxesOf, setBoxes } from '../gl/boxes.js';
import type { Rectangle } from '../gl/boxes.js';
import { Target } from '../gl/target.js';
import { quote } from '../options/suggest.js';
import type { Options } from '../options/table.js';
import { readTiming } from '../options/timing.js';
import type { Ease } from '../options/timing.js';
import { checkChoice, checkNames, checkSeconds } from '../options/validate.js';
import type { Painter } from '../render/painter.js';
import type { Eye } from '../sky/frame.js';
import { paintInHost, pixelRatioMeter, prepareInHost } from './host.js';
import { paintLinear } from './linear.js';
import { LocalSky } from './local-sky.js';
import { readBoxes, watchBoxes } from './watch-boxes.js';

type HostCamera = Eye | { offset: ArrayLike<number> } | null;

export interface Renderer extends FeatureMethods {
  /** The last fault of the environment, such as an allocation that failed, or null. */
  readonly error: Error | null;
  /**
   * Draws the sky at this time into the bound framebuffer and viewport.
   * A camera is used until the next one, and `null` returns to the sky's own. A bad one throws.
   */
  render(seconds: number, camera?: HostCamera): void;
  /** Changes options, eased over `duration` ms of `render`'s time. A bad patch throws and changes nothing. */
  setOptions(patch: Options, ease?: Ease): void;
  /** Frees every GL object that the renderer made, and unwraps the context's methods. Safe to call twice. */
  destroy(): void;
}

export interface RendererSettings {
  /** `linear` is for a target that the host encodes for the display afterwards. */
  colorSpace?: 'srgb' | 'linear';
}

/** The part of box `a` that is inside box `b`. */
function intersect(a: Rectangle, b: Rectangle): Rectangle {
  const left = Math.max(a[0], b[0]);
  const bottom = Math.max(a[1], b[1]);
  const right = Math.min(a[0] + a[2], b[0] + b[2]);
  const top = Math.min(a[1] + a[3], b[1] + b[3]);
  return [left, bottom, Math.max(right - left, 0), Math.max(top - bottom, 0)];
}

/** A sky for code that owns its context and loop. docs/renderer.md lists the GL state it changes. */
export function createRenderer(
  gl: WebGL2RenderingContext,
  options: Options = {},
  settings: RendererSettings = {},
): Renderer {
  if (typeof gl?.drawElementsInstanced !== 'function') {
    throw new TypeError(`gl must be a WebGL2 context; got ${quote(gl)}.`);
  }
  checkNames('the third argument', settings, ['colorSpace']);
  const { colorSpace = 'srgb' } = settings;
  checkChoice('colorSpace', colorSpace, ['srgb', 'linear']);
  let error: Error | null = null;
  let lastSeconds = 0;
  /** The buffer's area when the viewport and the scissor box were last read from the context. */
  let readArea = 0;
  let picture: Target | undefined;
  let stopWatching: (() => void) | undefined;

  function fail(message: string): void {
    error = new Error(message);
    console.error(error);
  }

  const sky = new LocalSky(options, fail);
  const guard = new GuardedPainter(gl, fail, () => {
    picture = undefined;
    readArea = 0;
    interruptIfLost();
  });
  const pixelRatio = pixelRatioMeter(gl);

  /** Time does not pass without a context, so whatever waits for it, such as a burst, ends. */
  function interruptIfLost(): void {
    if (gl.isContextLost()) sky.animator.interrupt();
  }

  function paint(painter: Painter, step: number, [x, y, width, height]: Rectangle): void {
    sky.resize({ width, height, skyHeight: height, pixelRatio: pixelRatio() });
    const frame = sky.advance(sky.controls.options.paused ? 0 : step, Math.abs(step));
    prepareInHost(painter, frame);
    if (colorSpace === 'srgb') return paintInHost(painter, frame, x, y);
    picture ??= new Target(gl, gl.RGBA8);
    paintLinear(painter, frame, picture);
  }

  /** Paints within the host's viewport and scissor, and leaves them as they were. */
  function draw(painter: Painter, step: number): void {
    stopWatching ??= watchBoxes(gl);
    const area = gl.drawingBufferWidth * gl.drawingBufferHeight;
    if (area !== readArea) readBoxes(gl);
    readArea = area;
    const hostBoxes = boxesOf(gl);
    const { viewport, scissor, scissored } = hostBoxes;
    if (viewport[2] < 1 || viewport[3] < 1) return;
    // Stars spill a little past the viewport, so a scissor cuts them off.
    const cut = scissored ? intersect(viewport, scissor) : viewport;
    setBoxes(gl, { viewport, scissor: cut, scissored: true });
    try {
      paint(painter, step, viewport);
    } finally {
      setBoxes(gl, hostBoxes);
      // Otherwise the host's next vertexAttribPointer would land in our vertex array.
      gl.bindVertexArray(null);
    }
  }

  const own: Omit<Renderer, keyof FeatureMethods | 'error'> = {
    render(seconds, camera) {
      checkSeconds(seconds);
      const { setCamera } = sky.methods as { setCamera?(camera: HostCamera): void };
      if (camera !== undefined) setCamera?.(camera);
      const step = seconds - lastSeconds;
      lastSeconds = seconds;
      interruptIfLost();
      guard.use((painter) => draw(painter, step));
    },
    setOptions: (patch, ease) => sky.controls.setOptions(patch, readTiming(ease)),
    destroy() {
      sky.destroy();
      picture?.release();
      guard.destroy();
      stopWatching?.();
      stopWatching = undefined;
    },
  };
  // The features' methods go onto this same object, even those of a feature that is imported later.
  return Object.defineProperty(Object.assign(sky.methods, own), 'error', {
    get: () => error,
    enumerable: true,
  }) as Renderer;
}
