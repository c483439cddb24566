// GPU memory for a world made of cells that all hold the same stars: one cell's stars, which are
// uploaded once, and the list of cells in view, which is uploaded on each frame.
import { createTexture, QUADS_IN_BATCH, uploadRows } from '../../contract/drawing.js';
import type { Program } from '../../contract/drawing.js';
import type { Kit } from '../../contract/feature.js';
import { BYTES_PER_STAR, hash } from '../../contract/sky.js';
import { CELLS_IN_ROW, MOST_CELLS, putFullerFirst } from './cell-list.js';
import type { CellList } from './cell-list.js';

/**
 * An instance has a fixed cost, so when a cell has fewer stars than this, the two swap roles: this
 * many cells are the vertices, which keeps a draw to one part of the screen, and a star is an instance.
 */
const INSTANCE_SIZE = 512;

/** Draws the points. */
export class CellBuffers {
  #stars = 0;
  #starBuffer: WebGLBuffer | null = null;
  #cellBuffer: WebGLBuffer | null = null;
  #vertexArray: WebGLVertexArrayObject | null = null;
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  get bytes(): number {
    return this.#stars * BYTES_PER_STAR;
  }

  /** From star `first` on, when a cell holds `stars` on average. */
  draw(list: CellList, first: number, stars: number): void {
    const { words, cells } = list;
    if (!cells) return;
    const end = Math.floor(stars);
    const fuller = putFullerFirst(list, stars);
    const gl = this.#gl;
    if (end >= this.#stars) this.#grow(2 ** Math.ceil(Math.log2(end + 1)));
    gl.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#cellBuffer);
    gl.bufferData(gl.ARRAY_BUFFER, words, gl.STREAM_DRAW, 0, 2 * cells);
    this.#drawEach(first, end - first, cells);
    this.#drawEach(end, 1, fuller);
  }

  release(): void {
    if (!this.#stars) return;
    this.#gl.deleteVertexArray(this.#vertexArray);
    this.#gl.deleteBuffer(this.#starBuffer);
    this.#gl.deleteBuffer(this.#cellBuffer);
    this.#stars = 0;
  }

  #drawEach(first: number, stars: number, cells: number): void {
    if (!stars || !cells) return;
    const gl = this.#gl;
    const starIsInstance = stars < INSTANCE_SIZE;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#starBuffer);
    gl.vertexAttribIPointer(0, 2, gl.UNSIGNED_INT, 0, first * BYTES_PER_STAR);
    gl.vertexAttribDivisor(0, starIsInstance ? 1 : 0);
    gl.vertexAttribDivisor(1, starIsInstance ? 0 : 1);
    if (!starIsInstance) {
      gl.drawArraysInstanced(gl.POINTS, 0, stars, cells);
      return;
    }
    const step = stars > 1 ? INSTANCE_SIZE : cells;
    for (let cell = 0; cell < cells; cell += step) {
      gl.drawArraysInstanced(gl.POINTS, cell, Math.min(step, cells - cell), stars);
    }
  }

  #grow(stars: number): void {
    const gl = this.#gl;
    this.release();
    this.#stars = stars;
    this.#starBuffer = gl.createBuffer();
    this.#cellBuffer = gl.createBuffer();
    this.#vertexArray = gl.createVertexArray();
    // A star is random bits and its number, as in shaders/lib/cell-quad.glsl.
    const words = new Uint32Array(2 * stars);
    for (let star = 0; star < stars; star++) {
      words[2 * star] = hash(star + 1);
      words[2 * star + 1] = star;
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#starBuffer);
    gl.bufferData(gl.ARRAY_BUFFER, words, gl.STATIC_DRAW);
    gl.bindVertexArray(this.#vertexArray);
    gl.enableVertexAttribArray(0);
    gl.enableVertexAttribArray(1);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#cellBuffer);
    gl.vertexAttribIPointer(1, 2, gl.UNSIGNED_INT, 0, 0);
  }
}

/** Draws the quads, which read the list of cells from a texture. */
export class CellTexture {
  #texture: WebGLTexture | undefined;
  readonly #kit: Kit;

  constructor(kit: Kit) {
    this.#kit = kit;
  }

  /** The first `stars` of a cell, on average. */
  draw(
    program: Program<{ uCellList: WebGLTexture; uCellBatch: number[] }>,
    list: CellList,
    stars: number,
    /** The program's other textures, which the upload would unbind. */
    textures?: object,
  ): void {
    const { gl, quads, refuse } = this.#kit;
    const { words, cells } = list;
    const total = Math.floor(stars) * cells + putFullerFirst(list, stars);
    if (!total) return;
    this.#texture ??= createTexture(gl, gl.RG32UI, CELLS_IN_ROW, MOST_CELLS / CELLS_IN_ROW);
    const uCellList = this.#texture;
    if (!uCellList) return refuse('the brightest stars');
    const rows = Math.ceil(cells / CELLS_IN_ROW);
    uploadRows(gl, uCellList, 0, CELLS_IN_ROW, words.subarray(0, 2 * rows * CELLS_IN_ROW));
    const instances = Math.ceil(total / QUADS_IN_BATCH);
    const batch = Math.ceil(total / instances);
    program.use({ ...textures, uCellList, uCellBatch: [batch, total, cells] });
    quads.draw(batch, instances);
  }

  release(): void {
    if (this.#texture) this.#kit.gl.deleteTexture(this.#texture);
    this.#texture = undefined;
  }
}
