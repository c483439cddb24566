import { allocated, bindTexture, forgetRefusals, Target } from '../../contract/drawing.js';
import type { Box } from '../../contract/sky.js';

interface Method {
  /** The texture's. */
  format: GLenum;
  /** Whether it is filled by a blit in place of a copy. */
  blits: boolean;
}

/** Copies parts of the framebuffer that is being drawn into a texture, at the same coordinates. */
export class ScreenCopy {
  #target: Target | undefined;
  #method: Method | undefined;
  /** A host's framebuffer may be opaque, float or multisampled, and each needs its own method. */
  readonly #methods = new WeakMap<object, Method | undefined>();
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Gives a texture of this size that holds the box, or null if there can be none. */
  take(width: number, height: number, box: Box): WebGLTexture | null {
    const gl = this.#gl;
    const [drawn, read] = [gl.DRAW_FRAMEBUFFER_BINDING, gl.READ_FRAMEBUFFER_BINDING].map(
      (name) => gl.getParameter(name) as WebGLFramebuffer | null,
    );
    const key = drawn ?? gl;
    const copy = (method: Method): boolean => this.#copy(method, width, height, box);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawn);
    if (!this.#methods.has(key)) {
      // Trying a method waits for the GPU, so it is done once for each framebuffer.
      const methods: Method[] = [
        { format: gl.RGBA8, blits: false },
        { format: gl.RGB8, blits: false },
        { format: gl.RGBA16F, blits: true },
        { format: gl.RGBA8, blits: true },
      ];
      const works = (method: Method): boolean =>
        copy(method) && allocated(gl, JSON.stringify(method), () => copy(method));
      this.#methods.set(key, methods.find(works));
      forgetRefusals(gl);
    }
    const method = this.#methods.get(key);
    const copied = method && copy(method);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    return copied ? (this.#target as Target).texture : null;
  }

  release(): void {
    this.#target?.release();
  }

  #copy(method: Method, width: number, height: number, [x, y, across, up]: Box): boolean {
    const gl = this.#gl;
    if (method.format !== this.#method?.format) {
      this.release();
      this.#target = new Target(gl, method.format, gl.LINEAR);
    }
    this.#method = method;
    const target = this.#target as Target;
    if (!target.resize(width, height)) return false;
    if (method.blits) {
      const corners = [x, y, x + across, y + up] as const;
      target.drawInto(() =>
        gl.blitFramebuffer(...corners, ...corners, gl.COLOR_BUFFER_BIT, gl.NEAREST),
      );
    } else {
      bindTexture(gl, target.texture as WebGLTexture);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, x, y, x, y, across, up);
    }
    return true;
  }
}
