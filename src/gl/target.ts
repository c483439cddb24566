import { boxOf } from './boxes.js';
import { createTexture } from './memory.js';

/** A texture to draw into. It holds no memory until it is given a size. */
export class Target {
  texture: WebGLTexture | null = null;
  #framebuffer: WebGLFramebuffer | null = null;
  #width = 0;
  #height = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #format: GLenum;
  readonly #filter: GLenum | undefined;

  constructor(gl: WebGL2RenderingContext, format: GLenum, filter?: GLenum) {
    this.#gl = gl;
    this.#format = format;
    this.#filter = filter;
  }

  /** False if there is no memory for this size. */
  resize(width: number, height: number): boolean {
    const gl = this.#gl;
    if (this.texture && width === this.#width && height === this.#height) return true;
    this.release();
    [this.#width, this.#height] = [width, height];
    this.texture = createTexture(gl, this.#format, width, height, this.#filter) ?? null;
    this.#framebuffer = gl.createFramebuffer();
    return !!this.texture;
  }

  /** Clears some rows and runs `draw` on them, then restores the framebuffer, viewport and scissor. */
  drawInto(draw: () => void, firstRow = 0, rows = this.#height): void {
    const gl = this.#gl;
    const framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const viewport = boxOf(gl, 'viewport', gl.VIEWPORT);
    const scissor = boxOf(gl, 'scissor', gl.SCISSOR_BOX);
    const scissored = gl.isEnabled(gl.SCISSOR_TEST);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#framebuffer);
    gl.framebufferTexture2D(
      gl.DRAW_FRAMEBUFFER,
      gl.COLOR_ATTACHMENT0,
      gl.TEXTURE_2D,
      this.texture,
      0,
    );
    gl.viewport(0, 0, this.#width, this.#height);
    gl.scissor(0, firstRow, this.#width, rows);
    gl.enable(gl.SCISSOR_TEST);
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    draw();
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.viewport(...viewport);
    gl.scissor(...scissor);
    if (!scissored) gl.disable(gl.SCISSOR_TEST);
  }

  release(): void {
    if (!this.#width) return;
    this.#gl.deleteFramebuffer(this.#framebuffer);
    this.#gl.deleteTexture(this.texture);
    this.texture = null;
    this.#width = 0;
  }
}
