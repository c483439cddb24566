import { createRoot, extend } from '@react-three/fiber';
import { createElement } from 'react';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { expect, test, vi } from 'vitest';
import { createRenderer } from '../../src/entries/index.js';
import { Starfield } from '../../src/entries/three.js';
import { register } from '../../src/options/registry.js';
import { setReducedMotion, ticks } from '../support/fields.js';
import { difference, measure, pixelAt, readPicture } from '../support/pictures.js';
import { probe } from '../support/probe.js';
import { HEIGHT, matricesOf, stage, starsOnly, still, WIDTH } from '../support/three.js';
import { waitsDuring } from '../support/waits.js';

test('it draws what createRenderer draws for the same camera', () => {
  const { camera, shot } = stage(still);
  camera.rotateY(0.3).translateX(9);
  const picture = shot();
  const gl = new OffscreenCanvas(WIDTH, HEIGHT).getContext('webgl2', { antialias: false });
  createRenderer(gl, { ...still, preset: 'voyage' }).render(0, matricesOf(camera));
  expect(difference(picture, readPicture(gl))).toBeLessThanOrEqual(1);
});

test('it looks the same direct, through EffectComposer and in a render target', () => {
  const { renderer, camera, scene, shot } = stage(still);
  const direct = shot();
  expect(measure(direct).mean).toBeGreaterThan(0.02);

  const composer = new EffectComposer(renderer);
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(new OutputPass());
  expect(
    difference(
      shot(() => composer.render()),
      direct,
    ),
  ).toBeLessThanOrEqual(2);

  const target = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, {
    colorSpace: THREE.SRGBColorSpace,
    samples: 4,
  });
  renderer.setRenderTarget(target);
  renderer.render(scene, camera);
  expect(renderer.getRenderTarget()).toBe(target);
  renderer.setRenderTarget(null);
  const screen = new THREE.Mesh(
    new THREE.PlaneGeometry(2, 2),
    new THREE.MeshBasicMaterial({ map: target.texture }),
  );
  const flat = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);
  expect(
    difference(
      shot(() => renderer.render(screen, flat)),
      direct,
    ),
  ).toBeLessThanOrEqual(2);
});

test.each([{}, { reversedDepthBuffer: true }])(
  'with %j it stays behind every mesh, which draw as they would without it',
  (settings) => {
    const { camera, scene, sky, shot } = stage(still, settings);
    const map = new THREE.DataTexture(new Uint8Array([0, 255, 0, 255]), 1, 1);
    map.needsUpdate = true;
    const wall = (material, size, z) => {
      const mesh = new THREE.Mesh(
        new THREE.PlaneGeometry(size, size),
        new THREE.MeshBasicMaterial(material),
      );
      mesh.position.z = z;
      return mesh;
    };
    camera.far = 1e6;
    camera.updateProjectionMatrix();
    scene.add(wall({ map }, 4e5, -9e5), wall({ color: 'red' }, 0.1, -1));
    for (const picture of [shot(), shot()]) {
      expect(pixelAt(picture, 100, 60)).toEqual([255, 0, 0, 255]);
      expect(measure(picture, [80, 40, 92, 80], 0).light).toBe(0);
      expect(measure(picture, [80, 40, 92, 80]).mean).toBe(1);
      expect(measure(picture, [0, 0, 60, 120]).light).toBeGreaterThan(20);
    }
    expect(new THREE.Raycaster().intersectObject(sky)).toEqual([]);
  },
);

test("it keeps to a mask pass's stencil", () => {
  const { renderer, camera, scene, shot } = stage(still, { stencil: true });
  const window = new THREE.Mesh(new THREE.PlaneGeometry(0.5, 0.5));
  window.position.z = -1;
  const { stencil } = renderer.state.buffers;
  const gl = renderer.getContext();
  Object.assign(window.material, {
    colorWrite: false,
    depthWrite: false,
    stencilWrite: true,
    stencilRef: 1,
    stencilZPass: THREE.ReplaceStencilOp,
  });
  renderer.render(window, camera);
  // As MaskPass leaves it.
  renderer.autoClear = false;
  stencil.setTest(true);
  stencil.setFunc(gl.EQUAL, 1, 0xff);
  stencil.setOp(gl.KEEP, gl.KEEP, gl.KEEP);
  stencil.setLocked(true);
  const picture = shot(() => renderer.render(scene, camera));
  expect(measure(picture, [80, 40, 120, 80]).light).toBeGreaterThan(10);
  expect(measure(picture, [0, 0, 60, 120]).light).toBe(0);
});

test("it follows the scene's camera, and comes back to the same stars", () => {
  const { camera, shot } = stage(starsOnly);
  const start = shot();
  for (const change of [() => camera.translateX(30), () => camera.rotateY(0.5)]) {
    change();
    expect(difference(shot(), start)).toBeGreaterThan(100);
    camera.position.set(0, 0, 0);
    camera.rotation.set(0, 0, 0);
  }
  expect(difference(shot(), start)).toBe(0);
});

test('a galaxy is where the object is, at its scale', () => {
  const { camera, sky, shot } = stage({ preset: 'spiral', ...still });
  camera.position.set(0, 3, 0);
  camera.lookAt(0, 0, 0);
  const near = shot();
  camera.position.set(7, 30, 0);
  sky.position.x = 7;
  sky.scale.setScalar(10);
  expect(difference(shot(), near)).toBeLessThanOrEqual(8);
  expect(measure(near, [96, 56, 104, 64]).mean).toBeGreaterThan(0.5);
});

test('it takes any preset and an orthographic camera, and refuses a bad patch', () => {
  const { renderer, scene, sky, shot } = stage(still);
  expect(
    measure(shot(() => renderer.render(scene, new THREE.OrthographicCamera()))).light,
  ).toBeGreaterThan(100);
  sky.setOptions({ preset: 'snow', background: '#f00' });
  expect(() => sky.setOptions({ speed: 'fast', background: '#00f' })).toThrow(TypeError);
  expect(measure(shot(), undefined, 0).mean).toBe(1);
});

test('it moves by itself, but not under reduced motion, and dispose frees it', async () => {
  const { sky, shot } = stage({ preset: 'cruise', count: 500, speed: 3 });
  const change = async () => {
    const before = shot();
    await ticks(4);
    return difference(before, shot());
  };
  expect(await change()).toBeGreaterThan(50);
  await setReducedMotion(true);
  expect(await change()).toBe(0);
  const held = probe.counts().glObjects;
  sky.dispose();
  expect(held - probe.counts().glObjects).toBeGreaterThan(8);
});

test('it is a primitive in React Three Fiber', async () => {
  extend(THREE);
  const canvas = document.createElement('canvas');
  const root = createRoot(canvas);
  const size = { width: WIDTH, height: HEIGHT, top: 0, left: 0 };
  await root.configure({
    size,
    dpr: 1,
    gl: { preserveDrawingBuffer: true },
    camera: { position: [0, 0, 0.001], fov: 60 },
  });
  root.render(createElement('primitive', { object: new Starfield(still) }));
  const direct = measure(stage(still).shot()).light;
  await expect
    .poll(() => measure(readPicture(canvas.getContext('webgl2'))).light / direct)
    .toBeCloseTo(1, 1);
  root.unmount();
});

test('a feature that is imported late gives its options and methods, and reports its errors', () => {
  const { sky, shot } = stage({ preset: 'cruise', count: 0, background: '#000' });
  shot();
  expect(() => sky.ripple()).toThrow("ripple() needs: import 'starfield-gl/touch';");
  register({
    name: 'late',
    controller: (host) => ({
      methods: {
        ripple(background) {
          host.setOptions({ background }, { seconds: 0 });
          host.fail(`${host.size().width} px is too small.`);
        },
      },
    }),
  });
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  sky.ripple('#f00');
  expect(pixelAt(shot(), 0, 0)).toEqual([255, 0, 0, 255]);
  expect(sky.options.background).toBe('#f00');
  expect(sky.error.message).toBe('200 px is too small.');
  expect(logged).toHaveBeenCalledExactlyOnceWith(sky.error);
  logged.mockRestore();
});

test('it jumps, and follows a 2D camera under a flat motion', async () => {
  const { sky, shot } = stage({ preset: 'cruise', count: 500, speed: 0, twinkle: 0 });
  const before = shot();
  sky.setCamera({ offset: [40, 0] });
  expect(difference(shot(), before)).toBeGreaterThan(50);
  let arrived = false;
  sky.jump({ duration: 50, to: { background: '#00f' } }).then(() => (arrived = true));
  await expect.poll(() => (shot(), arrived)).toBe(true);
  expect(measure(shot(), undefined, 2).mean).toBeGreaterThan(0.95);
});

test('a clone, alone or with its scene, is the same sky and then goes its own way', async () => {
  const { renderer, camera, scene, sky, shot } = stage({ preset: 'cruise', count: 500, seed: 7 });
  const start = shot();
  await ticks(4);
  shot();
  sky.jump({ duration: 0, to: { size: 3 } });
  sky.setOptions({ paused: true, colors: ['#0f0'] });
  const original = shot();
  expect(difference(original, start)).toBeGreaterThan(50);

  const clone = sky.clone();
  expect(clone.options).toEqual(sky.options);
  for (const copy of [clone, scene.clone(), new Starfield().copy(sky)]) {
    expect(
      difference(
        shot(() => renderer.render(copy, camera)),
        original,
      ),
    ).toBeLessThanOrEqual(1);
  }
  clone.setOptions({ background: '#f00' });
  expect(
    measure(
      shot(() => renderer.render(clone, camera)),
      undefined,
      0,
    ).mean,
  ).toBeGreaterThan(0.9);
  clone.dispose();
  expect(difference(shot(), original)).toBe(0);
});

test("what a feature's setter was given outlasts dispose, and goes to a clone", () => {
  const { renderer, camera, sky, shot } = stage({ preset: 'cruise', count: 0 });
  register({
    name: 'setter',
    controller: ({ send }) => ({ methods: { setLines: send } }),
    state() {
      let background;
      return {
        receive: (color) => (background = color),
        addToFrame: ({ look }) => background && { look: { ...look, background } },
      };
    },
  });
  sky.setLines([0, 0, 1, 1]);
  sky.dispose();
  for (const picture of [shot(), shot(() => renderer.render(sky.clone(), camera))])
    expect(pixelAt(picture, 0, 0)).toEqual([0, 0, 255, 255]);
});

test.each(['voyage', 'spiral'])('no call in a steady frame of %s waits for the GPU', (preset) => {
  const { renderer, camera, scene } = stage({ preset, count: 1500 });
  camera.position.set(0, 1, 3);
  function frame() {
    camera.translateZ(0.1).rotateY(0.1);
    renderer.render(scene, camera);
  }
  expect(waitsDuring(frame)).not.toEqual([]);
  frame();
  expect(waitsDuring(frame)).toEqual([]);
});

test("three.js's clear colour, viewport and scissor still hold after the sky", () => {
  const { renderer, camera, scene, shot } = stage({ ...starsOnly, background: '#00f' });
  renderer.setClearColor('#f00');
  renderer.setViewport(0, 0, 100, HEIGHT);
  renderer.setScissor(50, 0, 100, HEIGHT);
  renderer.setScissorTest(true);
  renderer.render(scene, camera);
  const picture = shot();
  const reds = [0, 50, 100, 150].map((x) => measure(picture, [x, 0, x + 50, HEIGHT], 0).mean);
  const blues = [0, 50, 100, 150].map((x) => measure(picture, [x, 0, x + 50, HEIGHT], 2).mean);
  expect([reds, blues].flat().map(Math.round)).toEqual([0, 0, 1, 0, 0, 1, 0, 0]);
});

test('a canvas that is attached after its first frame gets its true pixel ratio', () => {
  const [early, late] = [stage(starsOnly), stage(starsOnly)];
  const detached = late.shot();
  for (const { renderer } of [early, late]) {
    renderer.domElement.style.width = `${WIDTH / 2}px`;
    document.body.append(renderer.domElement);
  }
  expect(difference(late.shot(), early.shot())).toBe(0);
  expect(difference(late.shot(), detached)).toBeGreaterThan(50);
  for (const { renderer } of [early, late]) renderer.domElement.remove();
});

test('it draws the same after the context is lost and restored', async () => {
  const { renderer, shot } = stage(still);
  const before = shot();
  for (const [type, cause] of [
    ['webglcontextlost', renderer.forceContextLoss],
    ['webglcontextrestored', renderer.forceContextRestore],
  ]) {
    await new Promise((resolve) => {
      renderer.domElement.addEventListener(type, () => setTimeout(resolve));
      cause();
    });
  }
  expect(difference(shot(), before)).toBe(0);
});
