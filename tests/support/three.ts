import * as THREE from 'three';
import { afterEach, expect } from 'vitest';
import { Starfield } from '../../src/entries/three.js';
import { readPicture } from './pictures.js';

export const [WIDTH, HEIGHT] = [200, 120];
export const still = { count: 1500, paused: true };
/** Without the far sky, which is slow to bake on a software renderer. */
export const starsOnly = { ...still, galaxy: 0, nebula: 0 };

const renderers = [];
afterEach(() => {
  for (const renderer of renderers.splice(0)) {
    expect(renderer.getContext().getError()).toBe(0);
    renderer.forceContextLoss();
  }
});

/** A three.js scene with a sky in it. `shot` draws it, or runs the given function, and reads the canvas. */
export function stage(options, settings?) {
  const renderer = new THREE.WebGLRenderer(settings);
  renderers.push(renderer);
  renderer.setSize(WIDTH, HEIGHT, false);
  const camera = new THREE.PerspectiveCamera(60, WIDTH / HEIGHT, 0.1, 50);
  const sky = new Starfield(options);
  const scene = new THREE.Scene().add(sky);
  const shot = (draw = () => renderer.render(scene, camera)) => (
    draw(),
    readPicture(renderer.getContext())
  );
  return { renderer, camera, sky, scene, shot };
}

/** What `createRenderer` is to be given to see what this camera sees. */
export const matricesOf = (camera) => ({
  view: camera.matrixWorldInverse.elements,
  projection: camera.projectionMatrix.elements,
});
