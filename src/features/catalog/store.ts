import { allocated } from '../../contract/drawing.js';
import { CELLS, cellIndexOf, centreOfCell, sortedByFlux } from './cells.js';
import type { Cell } from './cells.js';
import { LUMINOSITY, pack, squareDistance, STARS_A_STEP, STRIDE } from './pack.js';
import type { OwnStars } from './stars.js';

export const STAR_BYTES = 4 * STRIDE;

/** One set of stars on the GPU. */
export interface Store {
  stars: OwnStars;
  /** Each step packs, sorts or uploads a few stars. */
  steps: Iterator<void>;
  /** The cells that are uploaded, in the buffer's order. */
  cells: Cell[];
  vertexArray: WebGLVertexArrayObject;
  release(): void;
}

/** The stars of each cell, as indices into the packed ones. */
type Groups = (number[] | undefined)[];

function addToGroups(groups: Groups, packed: Float32Array, first: number, end: number): void {
  for (let star = first; star < end; star++) {
    const index = cellIndexOf(packed, star);
    groups[index] ??= [];
    groups[index].push(star);
  }
}

/** The least distance from the origin of any star that is not infinitely far. */
function nearestOf(packed: Float32Array): number {
  let least = Infinity;
  for (let star = 0; STRIDE * star < packed.length; star++) {
    if (packed[STRIDE * star + LUMINOSITY] > 0) {
      least = Math.min(least, squareDistance(packed, star));
    }
  }
  return Math.sqrt(least);
}

function describeStars(gl: WebGL2RenderingContext, vertexArray: WebGLVertexArrayObject): void {
  gl.bindVertexArray(vertexArray);
  // The first attribute is the place and the luminosity, and the second is the tint.
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, STAR_BYTES, 0);
  gl.enableVertexAttribArray(1);
  gl.vertexAttribPointer(1, 1, gl.FLOAT, false, STAR_BYTES, 16);
  gl.bindVertexArray(null);
}

export function createStore(
  gl: WebGL2RenderingContext,
  stars: OwnStars,
  refuse: (what: string) => void,
): Store {
  const buffer = gl.createBuffer();
  const vertexArray = gl.createVertexArray();
  const cells: Cell[] = [];

  function* upload(): Generator<void> {
    const bytes = STAR_BYTES * stars.count;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    if (!allocated(gl, `${bytes}`, () => gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STATIC_DRAW))) {
      return refuse('so many stars of your own');
    }
    describeStars(gl, vertexArray);

    const groups: Groups = Array(CELLS);
    for (let star = 0; star < stars.count; star += STARS_A_STEP) {
      yield;
      const end = Math.min(star + STARS_A_STEP, stars.count);
      addToGroups(groups, pack(stars, end), star, end);
    }

    let first = 0;
    for (const [index, members] of groups.entries()) {
      // A crowded cell is split, so that no step is long.
      while (members?.length) {
        const some = members.splice(-STARS_A_STEP);
        const packed = sortedByFlux(pack(stars), some);
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        gl.bufferSubData(gl.ARRAY_BUFFER, STAR_BYTES * first, packed);
        const count = some.length;
        cells.push({
          centre: centreOfCell(index),
          nearest: nearestOf(packed),
          first,
          count,
          packed,
        });
        first += count;
        const hasFilledStep = first % STARS_A_STEP < count;
        if (hasFilledStep) yield;
      }
    }
  }

  return {
    stars,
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
