import type { FeatureMethods } from '../engine/controller.js';
import { GuardedPainter } from '../engine/guarded-painter.js';
import { boxOf, rereadBoxes } from '../gl/boxes.js';
import { Target } from '../gl/target.js';
import { quote } from '../options/suggest.js';
import type { Options } from '../options/table.js';
import { readTiming } from '../options/timing.js';
import type { Ease } from '../options/timing.js';
import { checkChoice, checkNames, checkSeconds } from '../options/validate.js';
import type { Painter } from '../render/painter.js';
import type { Box, Eye } from '../sky/frame.js';
import { paintInHost, pixelRatioMeter, prepareInHost } from './host.js';
import { paintLinear } from './linear.js';
import { LocalSky } from './local-sky.js';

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
  /** Frees every GL object that the renderer made. Safe to call twice. */
  destroy(): void;
}

export interface RendererSettings {
  /** `linear` is for a target that the host encodes for the display afterwards. */
  colorSpace?: 'srgb' | 'linear';
}

/** The part of box `a` that is inside box `b`. */
function intersect(a: Box, b: Box): Box {
  const corner = [0, 1].map((axis) => Math.max(a[axis], b[axis]));
  const size = corner.map((start, axis) =>
    Math.max(Math.min(a[axis] + a[axis + 2], b[axis] + b[axis + 2]) - start, 0),
  );
  return [...corner, ...size] as Box;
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

  const fail = (message: string): void => console.error((error = new Error(message)));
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

  function draw(painter: Painter, step: number): void {
    const area = gl.drawingBufferWidth * gl.drawingBufferHeight;
    if (readArea !== (readArea = area)) rereadBoxes(gl);
    // As WebGL does, this drops any fractions that the host gave.
    const viewport = boxOf(gl, 'viewport', gl.VIEWPORT).map((part) => part | 0) as Box;
    const scissor = boxOf(gl, 'scissor', gl.SCISSOR_BOX);
    const [x, y, width, height] = viewport;
    const scissored = gl.isEnabled(gl.SCISSOR_TEST);
    if (width < 1 || height < 1) return;
    // Stars spill a little past the viewport, so a scissor cuts them off.
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(...intersect(viewport, scissored ? scissor : viewport));
    try {
      sky.resize({ width, height, skyHeight: height, pixelRatio: pixelRatio() });
      const frame = sky.advance(sky.controls.options.paused ? 0 : step, Math.abs(step));
      prepareInHost(painter, frame);
      if (colorSpace === 'srgb') paintInHost(painter, frame, x, y);
      else paintLinear(painter, frame, (picture ??= new Target(gl, gl.RGBA8)));
    } finally {
      gl.viewport(...viewport);
      gl.scissor(...scissor);
      if (!scissored) gl.disable(gl.SCISSOR_TEST);
      // Otherwise the host's next vertexAttribPointer would land in our vertex array.
      gl.bindVertexArray(null);
    }
  }

  const own: Omit<Renderer, keyof FeatureMethods | 'error'> = {
    render(seconds, camera) {
      checkSeconds(seconds);
      if (camera !== undefined)
        (sky.methods as { setCamera?(camera: HostCamera): void }).setCamera?.(camera);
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
    },
  };
  // The features' methods go onto this same object, even those of a feature that is imported later.
  return Object.defineProperty(Object.assign(sky.methods, own), 'error', {
    get: () => error,
    enumerable: true,
  }) as Renderer;
}
