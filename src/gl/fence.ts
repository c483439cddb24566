/** Tells, without waiting, whether the GPU has carried out the commands that were given before `set`. */
export class Fence {
  #sync: WebGLSync | null = null;
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** False if it is not set, or the context is lost. A browser sees it pass only between tasks. */
  get waiting(): boolean {
    const gl = this.#gl;
    return this.#sync !== null && gl.getSyncParameter(this.#sync, gl.SYNC_STATUS) === gl.UNSIGNALED;
  }

  set(): void {
    this.clear();
    this.#sync = this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  }

  clear(): void {
    if (this.#sync) this.#gl.deleteSync(this.#sync);
    this.#sync = null;
  }
}
