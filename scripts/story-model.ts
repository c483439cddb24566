// Builds the rocket of the story example: npx tsx scripts/story-model.ts
import { writeFile } from 'node:fs/promises';
import { Document, NodeIO } from '@gltf-transform/core';
import { ExtrudeGeometry, LatheGeometry, Shape, SplineCurve, TorusGeometry, Vector2 } from 'three';
import type { BufferGeometry } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

const FILE = 'examples/story/rocket.glb';
const FINS = 4;

/** Turns a smooth outline, given as radius and height from the bottom up, about the y axis. */
function lathe(outline: number[][], steps: number): BufferGeometry {
  const curve = new SplineCurve(outline.map(([radius, height]) => new Vector2(radius, height)));
  return new LatheGeometry(curve.getPoints(steps), 28);
}

const band = (radius: number, height: number): BufferGeometry =>
  new TorusGeometry(radius, 0.018, 6, 28).rotateX(Math.PI / 2).translate(0, height, 0);

const porthole = (radius: number, height: number, out: number): BufferGeometry =>
  new TorusGeometry(radius, 0.028, 8, 20).translate(0, height, out);

function fin(number: number): BufferGeometry {
  const outline = new Shape()
    .moveTo(0.34, -0.14)
    .bezierCurveTo(0.62, -0.32, 0.76, -0.62, 0.7, -1.12)
    .bezierCurveTo(0.58, -0.84, 0.46, -0.7, 0.27, -0.62);
  const bevel = { bevelThickness: 0.024, bevelSize: 0.02, bevelSegments: 2 };
  return new ExtrudeGeometry(outline, { depth: 0, curveSegments: 8, ...bevel }).rotateY(
    (2 * Math.PI * (number + 0.5)) / FINS,
  );
}

// prettier-ignore
const parts = [
  lathe([[0.22, -0.74], [0.33, -0.4], [0.385, 0.05], [0.33, 0.52], [0.19, 0.9], [0, 1.18]], 24),
  lathe([[0.24, -0.94], [0.18, -0.83], [0.15, -0.74]], 4),
  band(0.295, 0.66),
  band(0.325, -0.44),
  porthole(0.125, 0.26, 0.36),
  porthole(0.075, -0.1, 0.375),
  ...Array.from({ length: FINS }, (_, number) => fin(number)),
];
const rocket = mergeGeometries(
  parts.map((part) => mergeVertices(part.deleteAttribute('uv').deleteAttribute('normal'))),
);
rocket.computeVertexNormals();

const model = new Document();
const buffer = model.createBuffer();
const primitive = model.createPrimitive();
const indices = Uint16Array.from(rocket.getIndex()?.array ?? []);
primitive.setIndices(model.createAccessor('', buffer).setArray(indices));
for (const name of ['position', 'normal']) {
  const vectors = Float32Array.from(rocket.getAttribute(name).array);
  const accessor = model.createAccessor('', buffer).setType('VEC3').setArray(vectors);
  primitive.setAttribute(name.toUpperCase(), accessor);
}
const mesh = model.createMesh('rocket').addPrimitive(primitive);
model.createScene().addChild(model.createNode().setMesh(mesh));
await writeFile(FILE, await new NodeIO().writeBinary(model));
