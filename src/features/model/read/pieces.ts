// Flattens a glTF scene into pieces of geometry in the world, in the pose that the file gives them.
import { Primitive } from '@gltf-transform/core';
import type { Accessor, Document, Mesh, Node } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { mat3, mat4, vec3 } from 'gl-matrix';
import { checkTriangles } from './open.js';

/** One primitive, at one place in the scene. */
export interface Piece {
  primitive: Primitive;
  /** Three numbers for each vertex. */
  positions: Float32Array;
  normals?: Float32Array;
  /** Three vertices for each triangle. A line repeats its second, and a point is one vertex three times. */
  corners: Uint32Array;
  /** Whether a transform has turned its triangles inside out. */
  mirrored: boolean;
}

const { POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } =
  Primitive.Mode;

interface Topology {
  count(indices: number): number;
  /** The places, among the indices, of one triangle's corners. */
  corners(triangle: number, indices: number): number[];
}

const TOPOLOGIES: Record<number, Topology> = {
  [POINTS]: { count: (n) => n, corners: (at) => [at, at, at] },
  [LINES]: { count: (n) => n / 2, corners: (at) => [2 * at, 2 * at + 1, 2 * at + 1] },
  [LINE_STRIP]: { count: (n) => n - 1, corners: (at) => [at, at + 1, at + 1] },
  [LINE_LOOP]: { count: (n) => n, corners: (at, n) => [at, (at + 1) % n, (at + 1) % n] },
  [TRIANGLES]: { count: (n) => n / 3, corners: (at) => [3 * at, 3 * at + 1, 3 * at + 2] },
  [TRIANGLE_STRIP]: {
    count: (n) => n - 2,
    corners: (at) => (at % 2 ? [at + 1, at, at + 2] : [at, at + 1, at + 2]),
  },
  [TRIANGLE_FAN]: { count: (n) => n - 2, corners: (at) => [0, at + 1, at + 2] },
};

function cornersOf(primitive: Primitive, vertices: number): Uint32Array {
  const indices = primitive.getIndices()?.getArray();
  const length = indices?.length ?? vertices;
  const topology = TOPOLOGIES[primitive.getMode()];
  const corners = new Uint32Array(3 * Math.max(Math.floor(topology.count(length)), 0));
  for (let triangle = 0; triangle < corners.length / 3; triangle++) {
    topology.corners(triangle, length).forEach((at, corner) => {
      corners[3 * triangle + corner] = indices?.[at] ?? at;
    });
  }
  return corners;
}

/** An attribute's vectors as floats, with its morph targets added at their resting weights. */
function restingVectors(
  primitive: Primitive,
  name: string,
  weights: number[],
): Float32Array | undefined {
  const base = primitive.getAttribute(name);
  if (!base) return undefined;
  const vectors = new Float32Array(3 * base.getCount());
  const element: number[] = [];
  function add(accessor: Accessor | null, weight: number): void {
    for (let at = 0; accessor && weight && at < vectors.length; at += 3) {
      accessor.getElement(at / 3, element);
      for (let axis = 0; axis < 3; axis++) vectors[at + axis] += weight * element[axis];
    }
  }
  add(base, 1);
  primitive.listTargets().forEach((target, at) => add(target.getAttribute(name), weights[at]));
  return vectors;
}

/** The world matrix of each copy of a node's mesh. */
function placesOf(node: Node): mat4[] {
  const world = node.getWorldMatrix();
  const batch = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  if (!batch) return [world];
  const read = (name: string, at: number, usual: number[]): number[] =>
    batch.getAttribute(name)?.getElement(at, [] as number[]) ?? usual;
  return Array.from({ length: batch.listAttributes()[0]?.getCount() ?? 0 }, (_, at) => {
    const own = mat4.fromRotationTranslationScale(
      mat4.create(),
      read('ROTATION', at, [0, 0, 0, 1]),
      read('TRANSLATION', at, [0, 0, 0]),
      read('SCALE', at, [1, 1, 1]),
    );
    return mat4.multiply(own, world, own);
  });
}

/** Gives each vertex's matrix under the node's skin, or nothing if it has none. */
function skinning(node: Node, primitive: Primitive): ((vertex: number) => mat4) | undefined {
  const skin = node.getSkin();
  const joints = primitive.getAttribute('JOINTS_0');
  const weights = primitive.getAttribute('WEIGHTS_0');
  if (!skin || !joints || !weights) return undefined;
  const matrices = skin.listJoints().map((joint, at) => {
    const inverseBind = skin.getInverseBindMatrices()?.getElement(at, [] as number[]);
    return mat4.multiply(mat4.create(), joint.getWorldMatrix(), inverseBind ?? mat4.create());
  });
  const sum = new Float32Array(16);
  return (vertex) => {
    const shares = weights.getElement(vertex, [] as number[]);
    sum.fill(0);
    joints.getElement(vertex, [] as number[]).forEach((joint, at) => {
      if (shares[at]) mat4.multiplyScalarAndAdd(sum, sum, matrices[joint], shares[at]);
    });
    return sum;
  };
}

function pieceOf(node: Node, mesh: Mesh, primitive: Primitive, place: mat4): Piece | undefined {
  const weights = node.getWeights().length ? node.getWeights() : mesh.getWeights();
  const positions = restingVectors(primitive, 'POSITION', weights);
  if (!positions) return undefined;
  const normals = restingVectors(primitive, 'NORMAL', weights);
  // glTF says that a skinned mesh ignores its own node's transform.
  const skinMatrix = skinning(node, primitive);
  const forNormals = mat3.create();
  mat3.normalFromMat4(forNormals, place);
  for (let at = 0; at < positions.length; at += 3) {
    const matrix = skinMatrix?.(at / 3) ?? place;
    if (skinMatrix) mat3.normalFromMat4(forNormals, matrix);
    const position = positions.subarray(at, at + 3);
    const normal = normals?.subarray(at, at + 3);
    vec3.transformMat4(position, position, matrix);
    if (normal) vec3.normalize(normal, vec3.transformMat3(normal, normal, forNormals));
  }
  const corners = cornersOf(primitive, positions.length / 3);
  return { primitive, positions, normals, corners, mirrored: mat4.determinant(place) < 0 };
}

export function piecesOf(model: Document): Piece[] {
  const root = model.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const nodes: Node[] = [];
  scene?.traverse((node) => nodes.push(node));

  const pieces: Piece[] = [];
  let triangles = 0;
  for (const node of scene ? nodes : root.listNodes()) {
    const mesh = node.getMesh();
    if (!mesh) continue;
    for (const place of placesOf(node)) {
      for (const primitive of mesh.listPrimitives()) {
        const piece = pieceOf(node, mesh, primitive, place);
        if (!piece) continue;
        // A small file can repeat a mesh a great many times.
        triangles += piece.corners.length / 3;
        checkTriangles(triangles);
        pieces.push(piece);
      }
    }
  }
  return pieces;
}
