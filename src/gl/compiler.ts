// twgl's own linking either blocks or polls on timers that cannot be cancelled.
import { explainLog } from './explain.js';
import { Fence } from './fence.js';

/** A fence is seen to pass only between tasks, so a caller that polls in a loop waits after this many tries. */
const MOST_POLLS = 600;

/** One shader of a program that failed. */
export interface Stage {
  /** The driver's own words. They are empty for a shader that compiled. */
  log: string;
  /** The driver was given these, joined by line breaks. */
  parts: readonly string[];
}

/** A program did not compile or link. */
export class ShaderError extends Error {
  /** The shaders' logs, or the linker's if they are empty. */
  readonly log: string;
  /** The vertex shader, and then the fragment shader. */
  readonly stages: readonly Stage[];

  constructor(stages: readonly Stage[], linkLog: string) {
    const logs = stages.map(({ log, parts }) =>
      import.meta.env.DEV ? explainLog(log, parts) : log,
    );
    super(`The star shaders did not compile: ${logs.join('') || linkLog}`);
    this.log = stages.map(({ log }) => log).join('') || linkLog;
    this.stages = stages;
  }
}

export interface Compilation {
  handle: WebGLProgram;
  /** Waits until the program is linked, and throws a `ShaderError` if it failed. */
  check(): void;
}

/** Compiles programs in the background, and tells when one is done without waiting for it. */
export class Compiler {
  /** The programs that have not been started, with their shaders. */
  readonly #queue = new Map<WebGLProgram, WebGLShader[]>();
  /** Firefox and many phones lack this extension. */
  readonly #parallel: KHR_parallel_shader_compile | null;
  /** Without it, the GPU's process links in its turn, so a fence that follows says when it has. */
  readonly #fence: Fence;
  #polls = 0;
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#fence = new Fence(gl);
    this.#parallel = gl.getExtension('KHR_parallel_shader_compile');
  }

  /** Takes the parts of a vertex shader and of a fragment shader. They wait for `start`. */
  add(stages: string[][]): Compilation {
    const gl = this.#gl;
    const handle = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type, stage) => {
      const shader = gl.createShader(type) as WebGLShader;
      gl.shaderSource(shader, stages[stage].join('\n'));
      gl.attachShader(handle, shader);
      // It lasts for as long as its program does.
      gl.deleteShader(shader);
      return shader;
    });
    this.#queue.set(handle, shaders);

    let error: ShaderError | undefined;
    const check = (): void => {
      this.start();
      if (!error && gl.getProgramParameter(handle, gl.LINK_STATUS)) return;
      error ??= new ShaderError(
        shaders.map((shader, stage) => ({
          log: gl.getShaderInfoLog(shader) ?? '',
          parts: stages[stage],
        })),
        gl.getProgramInfoLog(handle) ?? '',
      );
      throw error;
    };
    return { handle, check };
  }

  /** Starts on all that has been added. */
  start(): void {
    if (!this.#queue.size) return;
    const gl = this.#gl;
    for (const [handle, shaders] of this.#queue) {
      for (const shader of shaders) gl.compileShader(shader);
      gl.linkProgram(handle);
    }
    this.#queue.clear();
    if (!this.#parallel) this.#fence.set();
    this.#polls = 0;
    gl.flush();
  }

  /** Whether the program's `check` would return at once. */
  isDone(handle: WebGLProgram): boolean {
    const gl = this.#gl;
    if (this.#queue.has(handle)) return false;
    if (this.#parallel) return gl.getProgramParameter(handle, this.#parallel.COMPLETION_STATUS_KHR);
    this.#polls++;
    return !this.#fence.waiting || this.#polls >= MOST_POLLS;
  }

  free(handle: WebGLProgram): void {
    this.#queue.delete(handle);
    this.#gl.deleteProgram(handle);
  }

  destroy(): void {
    this.#fence.clear();
  }
}
