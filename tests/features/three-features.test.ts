import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import { difference, measure, pixelAt } from '../support/pictures.js';
import { stage } from '../support/three.js';

test('a burst works on a sky that has already drawn, once its feature is imported', async () => {
  const { sky, scene, shot } = stage({ preset: 'cruise', count: 0, background: '#000' });
  const map = new THREE.DataTexture(new Uint8Array([0, 0, 255, 255]), 1, 1);
  map.needsUpdate = true;
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshBasicMaterial({ map }));
  scene.add(mesh.translateZ(-20));
  const empty = shot();
  expect(() => sky.burst()).toThrow("burst() needs: import 'starfield-gl/sprites';");
  await import('../../src/entries/sprites.js');

  const gone = sky.burst({ at: [50, 60], sprites: 'confetti', colors: ['#0f0'], duration: 3000 });
  await expect.poll(() => measure(shot()).light).toBeGreaterThan(10);
  expect(pixelAt(shot(), 100, 60)).toEqual([0, 0, 255, 255]);
  sky.dispose();
  await gone;
  expect(difference(shot(), empty)).toBe(0);
});

test('a picture that does not load is its error', async () => {
  await import('../../src/entries/sprites.js');
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { sky } = stage({ preset: 'snow', sprites: 'url(data:image/png;base64,AAAA)' });
  await expect.poll(() => sky.error).toBeInstanceOf(Error);
  expect(logged).toHaveBeenCalledExactlyOnceWith(sky.error);
  logged.mockRestore();
});

test('setPointer pushes the stars away, in a clone too', async () => {
  await import('../../src/entries/touch.js');
  const options = { preset: 'cruise', count: 3000, paused: true, hover: 'repel', hoverRadius: 60 };
  const { renderer, camera, sky, shot } = stage({ ...options, background: '#000' });
  const near = (picture) => measure(picture, [42, 52, 58, 68]).light;
  const before = shot();
  sky.setPointer([50, 60]);
  const pushed = shot();
  expect(near(pushed)).toBeLessThan(near(before) / 2);
  const cloned = shot(() => renderer.render(sky.clone(), camera));
  expect(difference(cloned, pushed)).toBe(0);
});

test("a clone of a sky with keyframes is the same sky, and keeps the caller's own options", async () => {
  await import('../../src/entries/story.js');
  const { renderer, camera, sky, shot } = stage({
    preset: 'cruise',
    count: 300,
    paused: true,
    progress: 0.8,
  });
  sky.setKeyframes([{}, { size: 6, background: '#400' }]);
  const clone = sky.clone();
  expect(
    difference(
      shot(() => renderer.render(clone, camera)),
      shot(),
    ),
  ).toBe(0);
  clone.setKeyframes(null);
  expect(clone.options.size).toBe(2);
});
