import { createUniformSetters, setUniforms } from 'twgl.js';
import { explainLog } from './explain.js';

/** An imported shader file: the files that it includes, then its own text. */
export type Glsl<Uniforms = object> = readonly string[] & { uniforms?: Uniforms };
export type UniformsOf<Shader extends Glsl> = NonNullable<Shader['uniforms']>;

/** A number becomes a float constant, and `true` a switch. */
export type Defines = Record<string, number | boolean>;

export interface Source<Vertex = object, Fragment = object> {
  /** Parts that several files include are kept once. */
  vertex: Glsl<Vertex>;
  fragment: Glsl<Fragment>;
  defines?: Defines;
}

export interface Program<Uniforms> {
  /** True once `use` is unlikely to have to wait for the compiler. */
  ready(): boolean;
  /** Makes the program current, and sets these uniforms. Throws if it did not compile. */
  use(uniforms: Partial<Uniforms>): void;
}

/** The vertex and the fragment shader, each as its parts. */
export function assemble({ vertex, fragment, defines = {} }: Source): string[][] {
  const lines = Object.entries(defines).map(([name, value]) =>
    value === false ? '' : `#define ${name} ${value === true ? '' : value.toExponential()}\n`,
  );
  const header = `#version 300 es\n${lines.join('')}precision highp float;precision highp int;`;
  return [vertex, fragment].map((parts) => [header, ...new Set(parts)]);
}

/** Keeps one program for each variant of a shader that has been asked for. */
export class Programs {
  readonly #known = new Map<string, Program<object>>();
  readonly #linked: WebGLProgram[] = [];
  readonly #unlinked: (() => void)[] = [];
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  get<Vertex extends object, Fragment extends object>(
    source: Source<Vertex, Fragment>,
  ): Program<Vertex & Fragment> {
    const stages = assemble(source);
    const key = stages.join();
    const program = this.#known.get(key) ?? this.#link(stages);
    this.#known.set(key, program);
    return program;
  }

  /** Call it after a step's allocations: each waits for the GPU, and so would wait for the compiler. */
  compile(): void {
    for (const link of this.#unlinked.splice(0)) link();
  }

  destroy(): void {
    // A program that is in use would outlive its deletion.
    this.#gl.useProgram(null);
    for (const program of this.#linked) this.#gl.deleteProgram(program);
  }

  // twgl's own linking either blocks or polls on timers that cannot be cancelled.
  #link(stages: string[][]): Program<object> {
    const gl = this.#gl;
    const program = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type, stage) => {
      const shader = gl.createShader(type) as WebGLShader;
      gl.shaderSource(shader, stages[stage].join('\n'));
      gl.attachShader(program, shader);
      // It lasts for as long as its program does.
      gl.deleteShader(shader);
      return shader;
    });
    this.#linked.push(program);
    this.#unlinked.push(() => {
      for (const shader of shaders) gl.compileShader(shader);
      gl.linkProgram(program);
      gl.flush();
    });

    const parallel = gl.getExtension('KHR_parallel_shader_compile');
    let setters: ReturnType<typeof createUniformSetters> | undefined;
    const findSetters = (): NonNullable<typeof setters> => {
      this.compile();
      if (gl.getProgramParameter(program, gl.LINK_STATUS)) return createUniformSetters(gl, program);
      const logs = shaders.map((shader, stage) => {
        const log = gl.getShaderInfoLog(shader) ?? '';
        return import.meta.env.DEV ? explainLog(log, stages[stage]) : log;
      });
      throw new Error(
        `The star shaders did not compile: ${logs.join('') || gl.getProgramInfoLog(program)}`,
      );
    };
    return {
      ready: () => {
        // Without the extension, the best that can be done is to give the compiler one step.
        const done =
          !setters &&
          !this.#unlinked.length &&
          (!parallel || gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR));
        // Finding the uniforms waits for all earlier draws, so it is done before there are any.
        return !!(done ? (setters = findSetters()) : setters);
      },
      use(uniforms) {
        setters ??= findSetters();
        gl.useProgram(program);
        setUniforms(setters, uniforms);
      },
    };
  }
}
