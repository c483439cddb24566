import * as THREE from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { describe, expect, test } from 'vitest';
import { Starfield } from '../../src/entries/three.js';
import { ticks } from '../support/fields.js';
import { difference, lightGrid, measure, pixelAt } from '../support/pictures.js';
import { probe } from '../support/probe.js';
import { worst } from '../support/sky.js';
import { HEIGHT, stage, starsOnly, still, WIDTH } from '../support/three.js';
import { waitsDuring } from '../support/waits.js';

describe.each(['voyage', 'spiral'])('under %s', (preset) => {
  test('a camera or a scale that shows nothing never throws, and the sky comes back', () => {
    const { renderer, camera, sky, shot } = stage({ ...starsOnly, preset });
    camera.position.z = 3;
    const before = shot();
    expect(measure(before).light).toBeGreaterThan(20);
    const blanks = [
      ...[NaN, Infinity, 0].map((aspect) => () => (camera.aspect = aspect)),
      () => (camera.fov = 0),
      () => (camera.position.x = NaN),
      () => sky.scale.setScalar(0),
      () => (sky.scale.y = 0),
      () => (sky.position.x = Infinity),
    ];
    function reset() {
      Object.assign(camera, { aspect: WIDTH / HEIGHT, fov: 60 }).position.x = sky.position.x = 0;
      sky.scale.setScalar(1);
      camera.updateProjectionMatrix();
    }
    for (const change of blanks) {
      change();
      camera.updateProjectionMatrix();
      expect(measure(shot()).light, `${change}`).toBe(0);
      reset();
    }
    for (const scale of [1e-30, 1e30, -1]) {
      sky.scale.setScalar(scale);
      shot();
    }
    reset();
    renderer.setViewport(0, 0, WIDTH, 0);
    shot();
    renderer.setViewport(0, 0, WIDTH, HEIGHT);
    expect(difference(shot(), before)).toBe(0);

    camera.far = Infinity;
    camera.updateProjectionMatrix();
    expect(difference(shot(), before)).toBe(0);
    expect(sky.error).toBe(null);
  });
});

function withMirror(options, textureWidth, textureHeight) {
  const parts = stage(options);
  const settings = { textureWidth, textureHeight, multisample: 0, color: '#bcbcbc' };
  const floor = new Reflector(new THREE.PlaneGeometry(40, 40), settings);
  parts.scene.add(floor.translateY(-0.1).rotateX(-Math.PI / 2));
  return parts;
}

test.each([
  [64, 64],
  [WIDTH, HEIGHT],
])(
  'with a Reflector of %i by %i, targets are made and the far sky is baked once',
  async (...size) => {
    const { renderer, camera, scene, shot } = withMirror(
      { paused: true, density: 50_000 },
      ...size,
    );
    const alone = stage({ paused: true, density: 50_000 });
    const [first, above] = [shot(), [0, 0, WIDTH, 55]];
    expect(measure(first, above)).toEqual(measure(alone.shot(), above));
    const reflected = measure(first, [0, 65, WIDTH, HEIGHT]).light / measure(first, above).light;
    expect(reflected).toSatisfy((share) => share > 0.6 && share < 1.5);

    const drawsOf = (draw) => -probe.counts().draws + (draw(), probe.counts().draws);
    const oneSky = drawsOf(alone.shot);
    for (let frame = 0; frame < 3; frame++) {
      await ticks(1);
      const render = () => expect(waitsDuring(() => renderer.render(scene, camera))).toEqual([]);
      // Two skies and the floor.
      expect(drawsOf(render)).toBeLessThanOrEqual(2 * oneSky + 1);
    }
    expect(
      difference(
        shot(() => renderer.render(scene, camera)),
        first,
      ),
    ).toBe(0);
  },
);

test('a mirror makes no streaks of its own', async () => {
  const { shot } = withMirror({ ...starsOnly, trail: 1 }, WIDTH, HEIGHT);
  const first = shot();
  await ticks(1);
  expect(difference(shot(), first)).toBe(0);
});

test('a moving camera makes streaks', async () => {
  const [plain, streaked] = [0, 1].map((trail) => stage({ ...starsOnly, trail }));
  for (const { shot } of [plain, streaked]) shot();
  await ticks(1);
  const [a, b] = [plain, streaked].map(({ camera, shot }) => (camera.rotateY(0.1), shot()));
  expect(difference(a, b)).toBeGreaterThan(50);
});

test('a resize or a cut to a new camera takes no more GL objects, and idle ones are freed', async () => {
  const { renderer, camera, scene } = stage({ ...starsOnly, count: 0 });
  async function objectsAfter(...cameras) {
    for (const each of cameras) renderer.render(scene, each);
    await null;
    return probe.counts().glObjects;
  }
  const held = await objectsAfter(camera);
  renderer.setSize(8, 8, false);
  expect(await objectsAfter(camera)).toBe(held);
  const next = camera.clone();
  expect(await objectsAfter(next)).toBe(held);
  expect(await objectsAfter(camera, next)).toBeGreaterThan(held);
  for (let frame = 0; frame < 300; frame++) await objectsAfter(next);
  expect(await objectsAfter(next)).toBe(held);
});

test("the guide's environment map shows the same sky, and lights a mesh", () => {
  const options = { ...still, count: 0, nebula: 1 };
  const { renderer, camera, scene, sky, shot } = stage(options);
  const target = new THREE.WebGLCubeRenderTarget(64, { type: THREE.HalfFloatType });
  const source = new Starfield(options);
  new THREE.CubeCamera(0.1, 10, target).update(renderer, source);
  source.dispose();

  const mapped = Object.assign(new THREE.Scene(), { background: target.texture });
  const live = lightGrid(shot(), 5, 3);
  const baked = lightGrid(
    shot(() => renderer.render(mapped, camera)),
    5,
    3,
  );
  expect(Math.max(...live) - Math.min(...live)).toBeGreaterThan(40);
  expect(worst(live.map((level, at) => level - baked[at]))).toBeLessThan(8);

  sky.visible = false;
  const material = new THREE.MeshStandardMaterial({ metalness: 1, roughness: 0.3 });
  scene.add(new THREE.Mesh(new THREE.SphereGeometry(), material).translateZ(-2));
  expect(pixelAt(shot(), 100, 60)).toEqual([0, 0, 0, 255]);
  scene.environment = target.texture;
  expect(measure(shot(), [70, 30, 130, 90]).mean).toBeGreaterThan(0.02);
});
