import '../../src/entries/parts/register-all.js';
import { Document, WebIO } from '@gltf-transform/core';
import { TorusKnotGeometry } from 'three';
import { createContext, releaseContext, starSubject } from '../../src/bench/subjects.js';
import { breathe } from '../../src/bench/timing.js';
import { figureOf, ratioOf, runHeat, skyPeer } from '../heat.js';
import type { Figure } from '../heat.js';
import { HEIGHT, WIDTH } from '../rivals/peer.js';

const sky = { count: 200_000, figureFont: 'bold serif' };
/** Reading the file takes seconds, so it is timed only this often. */
const MOST_READS = 3;

/** A knot of a million triangles, as a figure. */
async function makeKnot(): Promise<string> {
  const knot = new TorusKnotGeometry(1, 0.35, 2500, 200);
  const model = new Document();
  const buffer = model.createBuffer();
  const indices = Uint32Array.from(knot.getIndex()?.array ?? []);
  const positions = Float32Array.from(knot.getAttribute('position').array);
  const primitive = model
    .createPrimitive()
    .setIndices(model.createAccessor('', buffer).setArray(indices))
    .setAttribute('POSITION', model.createAccessor('', buffer).setType('VEC3').setArray(positions));
  const mesh = model.createMesh().addPrimitive(primitive);
  model.createScene().addChild(model.createNode().setMesh(mesh));
  return `url(${URL.createObjectURL(new Blob([await new WebIO().writeBinary(model)]))})`;
}

/** For each read, the longest gap between the page's own tasks from asking for the model until it can be drawn. */
async function longestHolds(figure: string, reads: number): Promise<number[]> {
  const gl = createContext(WIDTH, HEIGHT);
  const subject = starSubject(gl, sky);
  const { controls } = subject.sky;
  const holds = [];
  for (let read = 0; read < reads; read++) {
    controls.setOptions({ figure: '' }, { seconds: 0 });
    while (!subject.prepare()) await breathe();
    let longest = 0;
    let last = performance.now();
    let loaded = false;
    controls.setOptions({ figure }, { seconds: 0 });
    const loading = controls.ready().finally(() => {
      loaded = true;
    });
    for (let done = false; !done;) {
      done = loaded && subject.prepare();
      await breathe();
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    await loading;
    holds.push(longest);
  }
  subject.destroy();
  releaseContext(gl);
  return holds;
}

export async function run(rounds: number): Promise<Figure[]> {
  const knot = await makeKnot();
  const holds = await longestHolds(knot, Math.min(rounds, MOST_READS));
  const { flat, solid } = await runHeat(
    {
      flat: await skyPeer({ ...sky, figure: 'Andromeda' }),
      solid: await skyPeer({ ...sky, figure: knot, figureSpin: 0.1 }),
    },
    rounds,
  );
  return [
    ratioOf("A model's frame over a flat figure's, at 200,000 stars", solid, flat),
    figureOf("The longest hold of the page's thread by a million triangles", ' ms', holds),
  ];
}
