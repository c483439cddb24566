import { allocated } from '../../gl/memory.js';
import { pack, STARS_A_STEP, STRIDE } from './pack.js';
import type { OwnStars } from './stars.js';

/** A star's cell is its direction from the origin, times this and rounded. */
const CELLS_A_RADIAN = 8;
const SIDE = 2 * CELLS_A_RADIAN + 1;
/** In radians, from a cell's centre to its corner. */
export const CELL_RADIUS = 0.11;

/** Stars that lie in about one direction. They are culled together, and draw faster together. */
export interface Cell {
  centre: number[];
  /** The least distance from the origin of any of its stars. */
  nearest: number;
  /** Its first star's place in the buffer. */
  first: number;
  packed: Float32Array;
}

/** One set of stars on the GPU. */
export interface Store {
  /** Each step packs, sorts or uploads a few stars. */
  steps: Iterator<void>;
  /** The cells that are uploaded, in the buffer's order. */
  cells: Cell[];
  vertexArray: WebGLVertexArrayObject;
  release(): void;
}

/** A cell while it is being filled. Its members are offsets into the packed stars. */
type Group = Pick<Cell, 'centre' | 'nearest'> & { members: number[] };

/** Sorts one step's stars into `groups`, where neighbours on the sky have neighbouring indices. */
function addToGroups(groups: Group[], packed: Float32Array, first: number): void {
  const end = Math.min(STRIDE * (first + STARS_A_STEP), packed.length);
  for (let at = STRIDE * first; at < end; at += STRIDE) {
    const x = packed[at];
    const y = packed[at + 1];
    const z = packed[at + 2];
    const distance = Math.sqrt(x * x + y * y + z * z);
    const scale = CELLS_A_RADIAN / (distance || 1);
    const i = Math.floor(x * scale + 0.5);
    const j = Math.floor(y * scale + 0.5);
    const k = Math.floor(z * scale + 0.5);
    const index = ((i + CELLS_A_RADIAN) * SIDE + j + CELLS_A_RADIAN) * SIDE + k + CELLS_A_RADIAN;
    const group = (groups[index] ??= { centre: [i, j, k], nearest: Infinity, members: [] });
    group.members.push(at);
    if (packed[at + 3] > 0 && distance < group.nearest) group.nearest = distance;
  }
}

function gather(packed: Float32Array, offsets: number[]): Float32Array {
  const gathered = new Float32Array(STRIDE * offsets.length);
  for (let star = 0; star < offsets.length; star++) {
    for (let part = 0; part < STRIDE; part++) {
      gathered[STRIDE * star + part] = packed[offsets[star] + part];
    }
  }
  return gathered;
}

export function createStore(
  gl: WebGL2RenderingContext,
  stars: OwnStars,
  refuse: (what: string) => void,
): Store {
  const [buffer, vertexArray] = [gl.createBuffer(), gl.createVertexArray()];
  const cells: Cell[] = [];

  function* upload(): Generator<void> {
    const bytes = 4 * STRIDE * stars.count;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    if (!allocated(gl, `${bytes}`, () => gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STATIC_DRAW))) {
      return refuse('so many stars of your own');
    }
    gl.bindVertexArray(vertexArray);
    for (const at of [0, 1]) {
      gl.enableVertexAttribArray(at);
      gl.vertexAttribPointer(at, 4 - 3 * at, gl.FLOAT, false, 4 * STRIDE, 16 * at);
    }
    gl.bindVertexArray(null);

    const packed = pack(stars, 0);
    const groups: Group[] = Array(SIDE ** 3);
    for (let star = 0; star < stars.count; star += STARS_A_STEP) {
      yield;
      addToGroups(groups, pack(stars, star + STARS_A_STEP), star);
    }

    let first = 0;
    for (const { centre, nearest, members } of groups.flat()) {
      // A crowded cell is split, so that no step is long.
      while (members.length) {
        const some = members.splice(-STARS_A_STEP);
        const sorted = gather(packed, some);
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        gl.bufferSubData(gl.ARRAY_BUFFER, 4 * STRIDE * first, sorted);
        cells.push({ centre, nearest, first, packed: sorted });
        first += some.length;
        if (first % STARS_A_STEP < some.length) yield;
      }
    }
  }

  return {
    steps: upload(),
    cells,
    vertexArray,
    release() {
      // An old job may draw once more.
      cells.length = 0;
      gl.deleteVertexArray(vertexArray);
      gl.deleteBuffer(buffer);
    },
  };
}
