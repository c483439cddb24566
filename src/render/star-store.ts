import { allocated, createTexture, OutOfMemory, uploadRows } from '../gl/memory.js';
import type { Frame } from '../sky/frame.js';
import { BLOCK_STARS, BYTES_PER_STAR, generateStars, sortCrowd } from '../sky/stars.js';
import type { SortKey } from '../sky/stars.js';

/** A sky that grows once will probably grow again, as when a window is dragged larger. */
const HEADROOM = 1.25;

/** GPU memory that holds the first stars of one seed. */
abstract class StarStore {
  /** Stars that can be drawn. Just after a change of seed, some may still be the old seed's. */
  filled = 0;
  protected capacity = 0;
  /** Stars that `allocate` may add by rounding up. */
  protected slack = 0;
  protected readonly gl: WebGL2RenderingContext;
  #current = 0;
  #seed = -1;
  #order: SortKey | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  /** Uploads about `budget` of the stars that are missing; true once none are. */
  prepare(
    { layout: { seed }, count }: Frame,
    stars: number,
    budget: number,
    order?: SortKey,
  ): boolean {
    if (seed !== this.#seed || order !== this.#order) this.#current = 0;
    this.#seed = seed;
    this.#order = order;
    // Allocating waits for the GPU, so a falling count gives memory back once, at its end.
    const wasteful = count.end === count.target && this.capacity > HEADROOM * stars + this.slack;
    if (stars > this.capacity || wasteful) {
      const roomy =
        stars > this.capacity ? Math.max(stars, Math.floor(HEADROOM * this.capacity)) : stars;
      // The last block is sorted as a whole, so it is made again.
      const whole = Math.min(this.filled, stars) & -BLOCK_STARS;
      const kept = this.allocate(roomy, whole) ?? this.allocate(stars, whole);
      if (kept === undefined && stars > this.capacity) throw new OutOfMemory();
      this.filled = kept ?? this.filled;
      this.#current = Math.min(this.#current, this.filled);
    }

    for (let done = 0; this.#current < this.capacity && done < budget; done += BLOCK_STARS) {
      const first = this.#current;
      const words = generateStars(seed, first, Math.min(BLOCK_STARS, this.capacity - first));
      this.upload(first, order ? sortCrowd(words, first, order) : words);
      this.#current += words.length / 2;
      this.filled = Math.max(this.filled, this.#current);
    }
    return this.#current === this.capacity;
  }

  release(): void {
    this.free();
    this.filled = this.capacity = this.#current = 0;
  }

  protected abstract free(): void;
  /** Gives how many of the first `keep` stars it kept. With no memory, it changes nothing. */
  protected abstract allocate(stars: number, keep: number): number | undefined;
  protected abstract upload(first: number, words: Uint32Array): void;
}

/** Stars as a vertex attribute, for points. */
export class StarBuffer extends StarStore {
  vertexArray: WebGLVertexArrayObject | null = null;
  #buffer: WebGLBuffer | null = null;

  protected free(): void {
    this.gl.deleteVertexArray(this.vertexArray);
    this.gl.deleteBuffer(this.#buffer);
    this.vertexArray = this.#buffer = null;
  }

  protected allocate(stars: number, keep: number): number | undefined {
    const { gl } = this;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    const bytes = stars * BYTES_PER_STAR;
    const allocate = (): void => gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STATIC_DRAW);
    if (!allocated(gl, `${bytes}`, allocate)) return void gl.deleteBuffer(buffer);
    if (keep) {
      gl.bindBuffer(gl.COPY_READ_BUFFER, this.#buffer);
      gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.ARRAY_BUFFER, 0, 0, keep * BYTES_PER_STAR);
    }
    this.free();
    this.#buffer = buffer;
    this.capacity = stars;
    gl.bindVertexArray((this.vertexArray = gl.createVertexArray()));
    gl.enableVertexAttribArray(0);
    gl.vertexAttribIPointer(0, 2, gl.UNSIGNED_INT, 0, 0);
    gl.bindVertexArray(null);
    return keep;
  }

  protected upload(first: number, words: Uint32Array): void {
    const { gl } = this;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferSubData(gl.ARRAY_BUFFER, first * BYTES_PER_STAR, words);
  }
}

/** Stars as a texture, for quads. */
export class StarTexture extends StarStore {
  texture: WebGLTexture | null = null;

  protected free(): void {
    this.gl.deleteTexture(this.texture);
    this.texture = null;
  }

  protected allocate(stars: number): number | undefined {
    // Short rows waste little; a large sky needs long ones to fit the largest texture.
    const rowLength = stars > 2 ** 19 ? 4096 : 256;
    const rows = Math.ceil(stars / rowLength);
    const texture = createTexture(this.gl, this.gl.RG32UI, rowLength, rows);
    if (!texture) return undefined;
    this.free();
    this.texture = texture;
    this.slack = rowLength;
    this.capacity = rows * rowLength;
    return 0;
  }

  protected upload(first: number, words: Uint32Array): void {
    uploadRows(this.gl, this.texture as WebGLTexture, first / this.slack, this.slack, words);
  }
}
