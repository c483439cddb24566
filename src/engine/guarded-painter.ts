import { forgetBoxes } from '../gl/boxes.js';
import { forgetDevice } from '../gl/device.js';
import { messageOf } from '../options/suggest.js';
import { Painter } from '../render/painter.js';
import type { Frame } from '../sky/frame.js';

/** Enough for a pass to see a pattern in. */
const MOST_LOSSES = 8;

/** Keeps a painter on a context through loss and restoration, and turns its faults into reports. */
export class GuardedPainter {
  /** Set once the context is known to be unable to draw. */
  broken = false;
  readonly gl: WebGL2RenderingContext;
  #painter: Painter | undefined;
  /** The frames that were being drawn when the context was lost. */
  #losses: Frame[] = [];
  readonly #onError: (message: string) => void;
  readonly #listeners = new AbortController();

  /** `onChange` hears when the context is lost or restored. */
  constructor(
    gl: WebGL2RenderingContext,
    onError: (message: string) => void,
    onChange?: (event: Event) => void,
  ) {
    this.gl = gl;
    this.#onError = onError;
    const forget = (event: Event): void => {
      const frame = this.#painter?.frame;
      if (frame) this.#losses = [...this.#losses, frame].slice(-MOST_LOSSES);
      // Its objects went with the context. The next frame builds new ones as the first did.
      this.#painter = undefined;
      forgetDevice(gl);
      forgetBoxes(gl);
      onChange?.(event);
    };
    for (const type of ['webglcontextlost', 'webglcontextrestored']) {
      gl.canvas.addEventListener(type, forget, { signal: this.#listeners.signal });
    }
  }

  /** Gives undefined, and never throws, if the context cannot draw. */
  use<Result>(work: (painter: Painter) => Result): Result | undefined {
    if (this.broken || this.gl.isContextLost()) return undefined;
    try {
      this.#painter ??= this.#createPainter();
      return work(this.#painter);
    } catch (error) {
      // A context can be lost between any two calls, and then they fail in odd ways.
      this.broken = !this.gl.isContextLost();
      if (this.broken) this.#onError(messageOf(error));
      return undefined;
    }
  }

  /** Frees every GL object. The next use builds them again. */
  release(): void {
    this.#painter?.destroy();
    this.#painter = undefined;
  }

  destroy(): void {
    this.#listeners.abort();
    this.release();
    this.broken = true;
  }

  #createPainter(): Painter {
    return new Painter(this.gl, (error) => this.#onError(error.message), 'both', this.#losses);
  }
}
