import { Fence } from '../gl/fence.js';
import type { View } from '../sky/frame.js';

/**
 * The back buffers whose frames are still to be shown, each with its load in stars. A software
 * renderer has one queue for all contexts, so showing any field's frame waits for all of these.
 */
const underWay = new Map<BackBuffer, number>();

/**
 * With a software renderer, the page's thread waits at the next paint for all that was drawn on a
 * canvas. So a frame is drawn here first, and is copied to the canvas once a fence has passed.
 */
export class BackBuffer {
  #width = 0;
  #height = 0;
  /** The frame that is on its way: first its timer, then its fence and what follows that. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #whenDrawn: (() => void) | undefined;
  readonly #fence: Fence;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #color: WebGLRenderbuffer;
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#fence = new Fence(gl);
    this.#framebuffer = gl.createFramebuffer();
    this.#color = gl.createRenderbuffer();
  }

  /**
   * The paint that follows a tick would wait for any command given before it, so the task runs
   * after it. It is told how many stars all the fields have under way, with its own `stars`.
   */
  afterPaint(stars: number, task: (allStars: number) => void): void {
    this.dropFrame();
    underWay.set(this, stars);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      task([...underWay.values()].reduce((sum, each) => sum + each));
      if (!this.#whenDrawn) this.dropFrame();
      this.#gl.flush();
    });
  }

  /** Runs `draw` with this buffer bound. A later `poll` hands its result on, once it has been carried out. */
  record<Result>(view: View, draw: () => Result, whenDrawn: (result: Result) => void): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    this.#resize(view);
    const result = draw();
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    this.#fence.set();
    this.#whenDrawn = () => whenDrawn(result);
  }

  /** It never waits, and is false while a frame is still on its way. */
  poll(): boolean {
    if (this.#timer !== undefined) return false;
    const whenDrawn = this.#whenDrawn;
    if (!whenDrawn) return true;
    for (const buffer of underWay.keys()) if (buffer.#fence.waiting) return false;
    this.dropFrame();
    whenDrawn();
    return true;
  }

  /** Forgets the frame that is on its way. */
  dropFrame(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#whenDrawn = undefined;
    this.#fence.clear();
    underWay.delete(this);
  }

  copyToCanvas(): void {
    const gl = this.#gl;
    const from = [0, 0, this.#width, this.#height] as const;
    const to = [0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight] as const;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#framebuffer);
    gl.blitFramebuffer(...from, ...to, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  destroy(): void {
    this.dropFrame();
    this.#gl.deleteRenderbuffer(this.#color);
    this.#gl.deleteFramebuffer(this.#framebuffer);
  }

  #resize({ width, height }: View): void {
    if (width === this.#width && height === this.#height) return;
    const gl = this.#gl;
    this.#width = width;
    this.#height = height;
    gl.bindRenderbuffer(gl.RENDERBUFFER, this.#color);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, this.#color);
  }
}
