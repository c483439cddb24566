import { createTexture, OutOfMemory, uploadRows } from '../../contract/drawing.js';
import { TABLE_ROWS, TABLE_WIDTH } from './table.js';
import type { Table } from './table.js';

/** Two for the morph that is being drawn, and two for the one that is being prepared. */
const SLOTS = 4;

/** A texture that holds the tables that were used last, so that a new figure allocates nothing. */
export class TableTexture {
  texture: WebGLTexture | undefined;
  /** Each table's first row. The table that was used longest ago comes first. */
  readonly #rows = new Map<Table, number>();
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Uploads the table unless it is there, and gives its first row. */
  rowOf(table: Table): number {
    const gl = this.#gl;
    this.texture ??= createTexture(gl, gl.RG32UI, TABLE_WIDTH, SLOTS * TABLE_ROWS);
    if (!this.texture) throw new OutOfMemory();
    let row = this.#rows.get(table);
    if (row === undefined) {
      row = this.#freeRow();
      uploadRows(gl, this.texture, row, TABLE_WIDTH, table.words);
    }
    this.#rows.delete(table);
    this.#rows.set(table, row);
    return row;
  }

  release(): void {
    this.#gl.deleteTexture(this.texture ?? null);
    this.texture = undefined;
    this.#rows.clear();
  }

  #freeRow(): number {
    if (this.#rows.size < SLOTS) return this.#rows.size * TABLE_ROWS;
    const [[oldest, row]] = this.#rows;
    this.#rows.delete(oldest);
    return row;
  }
}
