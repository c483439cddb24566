import * as THREE from 'three';
import { moveStars, NEAR, settledStars, STEP } from './cpu-stars.js';
import { glPeer, HEIGHT, makeCanvas, WIDTH } from './peer.js';
import type { MakePeer, Peer } from './peer.js';
import { SPRITE_FRAGMENT } from './sprite.js';

export const SPRITE = {
  fragmentShader: SPRITE_FRAGMENT,
  transparent: true,
  premultipliedAlpha: true,
  depthTest: false,
  depthWrite: false,
};

/** Points that stay where their positions say. */
export const plainPoints = (): THREE.Material =>
  new THREE.ShaderMaterial({
    vertexShader: `void main() {
      gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
      gl_PointSize = 2.0;
    }`,
    ...SPRITE,
  });

/** A square frustum, stretched to the canvas, looking along +z. */
function forwardCamera(): THREE.Camera {
  const camera = new THREE.PerspectiveCamera(90, 1, NEAR, 1.01);
  camera.lookAt(0, 0, 1);
  return camera;
}

export function pointsScene(
  positions: THREE.BufferAttribute,
  material: THREE.Material,
  move: () => void,
  camera = forwardCamera(),
): Peer {
  const renderer = new THREE.WebGLRenderer({
    canvas: makeCanvas(),
    antialias: false,
    depth: false,
  });
  renderer.setSize(WIDTH, HEIGHT, false);
  renderer.sortObjects = false;
  const points = new THREE.Points(
    new THREE.BufferGeometry().setAttribute('position', positions),
    material,
  );
  points.frustumCulled = false;
  const scene = new THREE.Scene().add(points);
  return glPeer(renderer.getContext() as WebGL2RenderingContext, () => {
    move();
    renderer.render(scene, camera);
  });
}

export const threeCpu: MakePeer = (count) => {
  const stars = settledStars(count);
  const positions = new THREE.BufferAttribute(stars, 3).setUsage(THREE.DynamicDrawUsage);
  return pointsScene(positions, plainPoints(), () => {
    moveStars(stars);
    positions.needsUpdate = true;
  });
};

export const threeBoxWrap: MakePeer = (count) => {
  // The tightest box around the view shows only this share of its stars.
  const visible = (1 + NEAR + NEAR ** 2) / 3;
  const stars = new Float32Array(3 * Math.round(count / visible)).map(() => 2 * Math.random() - 1);
  const travel = { value: 0 };
  const material = new THREE.ShaderMaterial({
    uniforms: { travel },
    vertexShader: `uniform float travel;
      void main() {
        float z = mix(${NEAR}, 1.0, fract(position.z - travel));
        gl_Position = projectionMatrix * (modelViewMatrix * vec4(position.xy, z, 1.0));
        gl_PointSize = 2.0;
      }`,
    ...SPRITE,
  });
  return pointsScene(new THREE.BufferAttribute(stars, 3), material, () => {
    travel.value += STEP;
  });
};
