import { allocated, createTexture, OutOfMemory, uploadRows } from '../gl/memory.js';
import type { Count, Frame } from '../sky/frame.js';
import { motionOf } from '../sky/kinds.js';
import { BLOCK_STARS, BYTES_PER_STAR, generateStars, sortCrowd } from '../sky/stars.js';
import type { SortKey, Spot } from '../sky/stars.js';

/** A sky that grows once will probably grow again, as when a window is dragged larger. */
const HEADROOM = 1.25;

const wholeBlocks = (stars: number): number => stars - (stars % BLOCK_STARS);

/** GPU memory that holds the first stars of one seed. */
abstract class StarStore {
  /** Stars that can be drawn. Just after a change of seed, some may still be the old seed's. */
  filled = 0;
  protected capacity = 0;
  /** Stars that `allocate` may add by rounding up. */
  protected slack = 0;
  protected readonly gl: WebGL2RenderingContext;
  /** The stars that it is to hold, and how many of those are uploaded. */
  #goal = 0;
  #uploaded = 0;
  /** The count that the sky was heading for when it last fitted its goal. */
  #target = 0;
  #seed = -1;
  #spot: Spot | undefined;
  #order: SortKey | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  /** Uploads about `budget` of the stars that are missing; true once none are. */
  prepare({ layout, count }: Frame, stars: number, budget: number, order?: SortKey): boolean {
    // Stars that may be on screen are given up only in a step that can put others in their place.
    if (!budget && this.filled) return false;
    const { spot } = motionOf(layout);
    const same = layout.seed === this.#seed && spot === this.#spot && order === this.#order;
    if (!same) this.#uploaded = 0;
    this.#spot = spot;
    this.#seed = layout.seed;
    this.#order = order;
    if (stars > this.#goal) this.#grow(stars, count);
    else this.#shrink(stars, count);

    for (let done = 0; this.#uploaded < this.#goal && done < budget; done += BLOCK_STARS) {
      this.#uploadBlock();
    }
    return this.#uploaded === this.#goal;
  }

  release(): void {
    this.free();
    this.filled = 0;
    this.capacity = 0;
    this.#goal = 0;
    this.#uploaded = 0;
  }

  #grow(stars: number, { target }: Count): void {
    const roomy = Math.max(stars, Math.floor(HEADROOM * this.#goal));
    const fits = stars <= this.capacity || this.#reallocate(roomy) || this.#reallocate(stars);
    if (!fits) throw new OutOfMemory();
    this.#setGoal(this.#order ? Math.min(roomy, this.capacity) : this.capacity);
    this.#target = target;
  }

  #shrink(stars: number, { end, target }: Count): void {
    const settled = end === target;
    // Allocating waits for the GPU, so a falling count gives memory back once, at its end.
    if (settled && this.capacity > HEADROOM * stars + this.slack && this.#reallocate(stars)) {
      this.#setGoal(this.capacity);
    }
    // A sorted block is drawn whole, so fewer stars cost less only once it holds fewer.
    const hasExcess = settled ? target < this.#target : this.#goal > HEADROOM * stars;
    if (this.#order && hasExcess) this.#setGoal(stars);
    if (settled) this.#target = target;
  }

  /** False if there is no memory, and then nothing has changed. */
  #reallocate(stars: number): boolean {
    const kept = this.allocate(stars, wholeBlocks(Math.min(this.filled, stars)));
    if (kept === undefined) return false;
    this.filled = kept;
    this.#uploaded = Math.min(this.#uploaded, kept);
    return true;
  }

  /** The last block is sorted as a whole, so it is made again for a new length. */
  #setGoal(stars: number): void {
    if (stars === this.#goal) return;
    this.#goal = stars;
    this.filled = Math.min(this.filled, stars);
    this.#uploaded = wholeBlocks(Math.min(this.#uploaded, stars));
  }

  #uploadBlock(): void {
    const first = this.#uploaded;
    const stars = Math.min(BLOCK_STARS, this.#goal - first);
    const words = generateStars(this.#seed, first, stars, this.#spot);
    this.upload(first, this.#order ? sortCrowd(words, first, this.#order) : words);
    this.#uploaded += stars;
    this.filled = Math.max(this.filled, this.#uploaded);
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
    this.vertexArray = null;
    this.#buffer = null;
  }

  protected allocate(stars: number, keep: number): number | undefined {
    const { gl } = this;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    const bytes = stars * BYTES_PER_STAR;
    const allocate = (): void => gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STATIC_DRAW);
    if (!allocated(gl, `${bytes}`, allocate)) {
      gl.deleteBuffer(buffer);
      return undefined;
    }
    if (keep) {
      gl.bindBuffer(gl.COPY_READ_BUFFER, this.#buffer);
      gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.ARRAY_BUFFER, 0, 0, keep * BYTES_PER_STAR);
    }
    this.free();
    this.#buffer = buffer;
    this.capacity = stars;
    this.vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.vertexArray);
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
    const rowLength = this.slack;
    uploadRows(this.gl, this.texture as WebGLTexture, first / rowLength, rowLength, words);
  }
}
