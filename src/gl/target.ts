import { boxesOf, setBoxes } from './boxes.js';
import { createTexture } from './memory.js';

const TRANSPARENT = new Float32Array(4);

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
    if (this.texture && width === this.#width && height === this.#height) return true;
    this.release();
    this.#width = width;
    this.#height = height;
    this.texture = createTexture(this.#gl, this.#format, width, height, this.#filter) ?? null;
    return this.texture !== null;
  }

  /** Clears some rows and runs `draw` on them, then restores the framebuffer, viewport and scissor. */
  drawInto(draw: () => void, firstRow = 0, rows = this.#height): void {
    const gl = this.#gl;
    // Every browser keeps this binding on its own side, so asking for it does not wait.
    const framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const boxes = boxesOf(gl);
    this.#bind();
    setBoxes(gl, {
      viewport: [0, 0, this.#width, this.#height],
      scissor: [0, firstRow, this.#width, rows],
      scissored: true,
    });
    try {
      gl.clearBufferfv(gl.COLOR, 0, TRANSPARENT);
      draw();
    } finally {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
      setBoxes(gl, boxes);
    }
  }

  release(): void {
    if (!this.texture) return;
    this.#gl.deleteFramebuffer(this.#framebuffer);
    this.#gl.deleteTexture(this.texture);
    this.#framebuffer = null;
    this.texture = null;
  }

  #bind(): void {
    const gl = this.#gl;
    const isNew = !this.#framebuffer;
    this.#framebuffer ??= gl.createFramebuffer();
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#framebuffer);
    if (!isNew) return;
    gl.framebufferTexture2D(
      gl.DRAW_FRAMEBUFFER,
      gl.COLOR_ATTACHMENT0,
      gl.TEXTURE_2D,
      this.texture,
      0,
    );
  }
}
