import { messageOf } from '../options/suggest.js';
import { Painter } from '../render/painter.js';

/** Keeps a painter on a context through loss and restoration, and turns its faults into reports. */
export class GuardedPainter {
  /** Set once the context is known to be unable to draw. */
  broken = false;
  readonly gl: WebGL2RenderingContext;
  #painter: Painter | undefined;
  readonly #onError: (message: string) => void;
  readonly #listeners = new AbortController();

  constructor(
    gl: WebGL2RenderingContext,
    onError: (message: string) => void,
    onChange?: (event: Event) => void,
  ) {
    this.gl = gl;
    this.#onError = onError;
    const forget = (event: Event): void => {
      // Its objects went with the context. The next frame builds new ones as the first did.
      this.#painter = undefined;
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
      this.#painter ??= new Painter(this.gl, (error) => this.#onError(error.message));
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
}
