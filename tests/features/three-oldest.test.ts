import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import manifest from '../../package.json';
import { createRenderer } from '../../src/entries/index.js';
import { difference, measure, pixelAt, readPicture } from '../support/pictures.js';
import { makeContext } from '../support/sky.js';
import { HEIGHT, matricesOf, stage, still, WIDTH } from '../support/three.js';

// The library's own import of three.js gets the oldest release too.
vi.mock('three', () => import('three-oldest'));

test('the peer range starts at the release that is tested here', () => {
  expect(manifest.peerDependencies.three).toBe(`>=0.${THREE.REVISION}`);
});

test('it draws the true sky behind a textured mesh, and so does a clone', () => {
  const { renderer, camera, scene, sky, shot } = stage(still);
  expect(sky).toBeInstanceOf(THREE.Mesh);
  const alone = shot();
  const gl = makeContext(WIDTH, HEIGHT);
  createRenderer(gl, { ...still, preset: 'voyage' }).render(0, matricesOf(camera));
  expect(measure(alone).mean).toBeGreaterThan(0.02);
  expect(difference(alone, readPicture(gl))).toBeLessThanOrEqual(1);

  const map = new THREE.DataTexture(new Uint8Array([0, 255, 0, 255]), 1, 1);
  map.needsUpdate = true;
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshBasicMaterial({ map }));
  scene.add(mesh.translateZ(-5));
  for (const picture of [shot(), shot(), shot(() => renderer.render(scene.clone(), camera))]) {
    expect(pixelAt(picture, 100, 60)).toEqual([0, 255, 0, 255]);
    expect(measure(picture, [0, 0, 60, 120])).toEqual(measure(alone, [0, 0, 60, 120]));
  }
});
