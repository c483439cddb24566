import { createUniformSetters, setUniforms } from 'twgl.js';
import { Compiler } from './compiler.js';

export { ShaderError } from './compiler.js';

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

/** Both methods throw a `ShaderError` once the program is known not to compile. */
export interface Program<Uniforms> {
  /** True once `use` is unlikely to have to wait for the compiler. */
  ready(): boolean;
  /** Makes the program current, and sets these uniforms. */
  use(uniforms: Partial<Uniforms>): void;
}

interface Entry {
  program: Program<object>;
  handle: WebGLProgram;
}

/** So many programs that nothing draws with are kept, since an option that went off may come back. */
const MOST_SPARE = 16;

function defineLine(name: string, value: number | boolean): string {
  if (value === false) return '';
  return `#define ${name} ${value === true ? '' : value.toExponential()}\n`;
}

/** The vertex and the fragment shader, each as its parts. */
export function assemble({ vertex, fragment, defines = {} }: Source): string[][] {
  const lines = Object.entries(defines).map(([name, value]) => defineLine(name, value));
  const header = `#version 300 es\n${lines.join('')}precision highp float;precision highp int;`;
  return [vertex, fragment].map((parts) => [header, ...new Set(parts)]);
}

/** Keeps one program for each variant of a shader that has been asked for. */
export class Programs {
  /** While true, a program's `ready` waits for the compiler, and so is never false. */
  blocking = false;
  /** Where `get` notes what it gives, so that a caller can learn which programs some work needs. */
  asked: Set<Program<object>> | undefined;
  /** By their text, from the least recently asked for. */
  readonly #entries = new Map<string, Entry>();
  readonly #compiler: Compiler;
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#compiler = new Compiler(gl);
  }

  /** Ask again for each job: a program that no job has asked for may be freed. */
  get<Vertex extends object, Fragment extends object>(
    source: Source<Vertex, Fragment>,
  ): Program<Vertex & Fragment> {
    const stages = assemble(source);
    const text = stages.join();
    const entry = this.#entries.get(text) ?? this.#create(stages);
    this.#entries.delete(text);
    this.#entries.set(text, entry);
    this.asked?.add(entry.program);
    return entry.program;
  }

  /** Call it after a step's allocations: each waits for the GPU, and so would wait for the compiler. */
  compile(): void {
    this.#compiler.start();
  }

  /** Frees the programs that are not needed, but for the latest few. */
  trim(isNeeded: (program: Program<object>) => boolean): void {
    if (this.#entries.size <= MOST_SPARE) return;
    const spare = [...this.#entries].filter(([, { program }]) => !isNeeded(program));
    for (const [text, { handle }] of spare.slice(0, -MOST_SPARE)) {
      this.#compiler.free(handle);
      this.#entries.delete(text);
    }
  }

  destroy(): void {
    // A program that is in use would outlive its deletion.
    this.#gl.useProgram(null);
    for (const { handle } of this.#entries.values()) this.#compiler.free(handle);
    this.#compiler.destroy();
  }

  #create(stages: string[][]): Entry {
    const gl = this.#gl;
    const compiler = this.#compiler;
    const { handle, check } = compiler.add(stages);
    let setters: ReturnType<typeof createUniformSetters> | undefined;

    function findSetters(): NonNullable<typeof setters> {
      check();
      return createUniformSetters(gl, handle);
    }

    const program: Program<object> = {
      ready: () => {
        // Finding the uniforms waits for all earlier draws, so it is done before there are any.
        if (!setters && (this.blocking || compiler.isDone(handle))) setters = findSetters();
        return setters !== undefined;
      },
      use(uniforms) {
        setters ??= findSetters();
        gl.useProgram(handle);
        setUniforms(setters, uniforms);
      },
    };
    return { program, handle };
  }
}
