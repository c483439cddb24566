// Picks even places on a model's surface, and packs them as a figure's table.
import { vec3 } from 'gl-matrix';
import { packPlace, SURFACE_PLACES } from '../../shared/surface.js';
import type { Place, Surface } from '../../shared/surface.js';
import { ModelFault } from './open.js';
import { paintsOf } from './paint.js';
import type { Blend, Paint } from './paint.js';
import type { Piece } from './pieces.js';

/** A place that is more transparent than this gets no star, as in the gaps of a leaf's texture. */
const LEAST_ALPHA = 0.1;
/** Points and lines have no area, so they are lit as a ball of radius 1 would be. */
const AREA_WITHOUT_FACES = 4 * Math.PI;
/** The steps of the R2 sequence, whose points spread evenly over a square however few there are. */
const R2_STEPS = [0.7548776662466927, 0.5698402909980532];

const vectorAt = (vectors: Float32Array, vertex: number): vec3 =>
  vectors.subarray(3 * vertex, 3 * vertex + 3);

/** A triangle's two sides from its first corner. They are reused, since there may be millions. */
const sides = [vec3.create(), vec3.create()];

function sidesOf({ positions, corners }: Piece, triangle: number): vec3[] {
  const first = 3 * corners[3 * triangle];
  for (let side = 0; side < 2; side++) {
    const other = 3 * corners[3 * triangle + side + 1];
    for (let axis = 0; axis < 3; axis++) {
      sides[side][axis] = positions[other + axis] - positions[first + axis];
    }
  }
  return sides;
}

/** Its length is twice the triangle's area. */
function faceNormal(out: vec3, piece: Piece, triangle: number): vec3 {
  const [a, b] = sidesOf(piece, triangle);
  return piece.mirrored ? vec3.cross(out, b, a) : vec3.cross(out, a, b);
}

type Measure = (piece: Piece, triangle: number) => number;

const scratch = vec3.create();
const byArea: Measure = (piece, triangle) => vec3.length(faceNormal(scratch, piece, triangle)) / 2;
const byLength: Measure = (piece, triangle) => vec3.length(sidesOf(piece, triangle)[0]);
const byCount: Measure = () => 1;

/** Calls `visit` for each triangle that has any of this measure. A damaged one has none. */
function eachTriangle(
  pieces: Piece[],
  measure: Measure,
  visit: (size: number, piece: Piece, triangle: number) => void,
): void {
  for (const piece of pieces) {
    for (let triangle = 0; triangle < piece.corners.length / 3; triangle++) {
      const size = measure(piece, triangle);
      if (size > 0 && size < Infinity) visit(size, piece, triangle);
    }
  }
}

function totalOf(pieces: Piece[], measure: Measure): number {
  let total = 0;
  eachTriangle(pieces, measure, (size) => {
    total += size;
  });
  return total;
}

/** The `number`th even place in a triangle. */
function blendAt({ corners }: Piece, triangle: number, number: number): Blend {
  const [first, second] = R2_STEPS.map((step) => (0.5 + number * step) % 1);
  const vertices = corners.subarray(3 * triangle, 3 * triangle + 3);
  // The root spreads places evenly by area. A line has none, and is even as it is.
  const reach = vertices[1] === vertices[2] ? first : Math.sqrt(first);
  return { vertices, weights: [1 - reach, reach * (1 - second), reach * second] };
}

function mixed(vectors: Float32Array, { vertices, weights }: Blend): vec3 {
  const sum = vec3.create();
  weights.forEach((weight, at) =>
    vec3.scaleAndAdd(sum, sum, vectorAt(vectors, vertices[at]), weight),
  );
  return sum;
}

interface Sample extends Place {
  position: vec3;
  normal: vec3;
}

/** Takes places at even steps of the summed measure, and leaves out those that are transparent. */
function pick(pieces: Piece[], measure: Measure, paintOf: (piece: Piece) => Paint): Sample[] {
  const step = totalOf(pieces, measure) / SURFACE_PLACES;
  const samples: Sample[] = [];
  let number = 0;
  let sum = 0;
  eachTriangle(pieces, measure, (size, piece, triangle) => {
    for (sum += size; (number + 0.5) * step < sum; number++) {
      const blend = blendAt(piece, triangle, number);
      const color = paintOf(piece)(blend);
      const position = mixed(piece.positions, blend);
      const normal = piece.normals
        ? mixed(piece.normals, blend)
        : faceNormal(vec3.create(), piece, triangle);
      const sound = Number.isFinite(vec3.length(position));
      if (sound && color[3] >= LEAST_ALPHA) samples.push({ position, normal, color });
    }
  });
  return samples;
}

/** Moves and scales the places into a ball of radius 1, and gives the radius that they had. */
function fit(samples: Sample[]): number {
  const low = vec3.clone(samples[0].position);
  const high = vec3.clone(low);
  for (const { position } of samples) {
    vec3.min(low, low, position);
    vec3.max(high, high, position);
  }
  const centre = vec3.lerp(vec3.create(), low, high, 0.5);
  const radius = samples.reduce(
    (most, each) => Math.max(most, vec3.dist(each.position, centre)),
    0,
  );
  if (!radius) throw new ModelFault('has no size');
  for (const { position, normal } of samples) {
    vec3.scale(position, vec3.subtract(position, position, centre), 1 / radius);
    // A point or a line faces outwards.
    if (!(vec3.length(normal) > 0)) vec3.add(normal, position, [0, 0, 1e-6]);
  }
  return radius;
}

/** A place's turn on a Z-order curve that runs from the top left, as a flat figure's does. */
function zOrder(position: vec3): number {
  const cells = [-position[1], position[0], position[2]].map((at) => Math.floor((at + 1) * 511.9));
  let order = 0;
  for (let bit = 9; bit >= 0; bit--) {
    for (const cell of cells) order = 2 * order + ((cell >> bit) & 1);
  }
  return order;
}

export async function sampleSurface(pieces: Piece[]): Promise<Surface> {
  const paints = await paintsOf(pieces.map(({ primitive }) => primitive));
  const area = totalOf(pieces, byArea);
  // A model with no faces is covered by its lines, or else by its points.
  let measure = byArea;
  if (!area) measure = totalOf(pieces, byLength) ? byLength : byCount;
  const samples = pick(pieces, measure, ({ primitive }) => paints.get(primitive) as Paint);
  if (!samples.length) throw new ModelFault('has nothing to show');
  const radius = fit(samples);

  const ordered = samples
    .map((sample) => ({ sample, order: zOrder(sample.position) }))
    .sort((a, b) => a.order - b.order);
  const words = new Uint32Array(2 * SURFACE_PLACES);
  // Where some were left out, the rest repeat to fill the table.
  const share = samples.length / SURFACE_PLACES;
  for (let place = 0; place < SURFACE_PLACES; place++) {
    words.set(packPlace(ordered[Math.floor(place * share)].sample), 2 * place);
  }
  return { words, area: area ? (share * area) / radius ** 2 : AREA_WITHOUT_FACES };
}
