import * as THREE from 'three';
import { HEIGHT, WIDTH } from './peer.js';
import type { MakePeer } from './peer.js';
import { pointsScene, SPRITE } from './three.js';

/** The least that so many stars can cost: still, blended points of one pixel, in the order of the rows. */
export const barePixels: MakePeer = (count) => {
  const stars = new Float32Array(3 * count);
  for (let star = 0; star < count; star++) {
    const pixel = Math.floor((star / count) * WIDTH * HEIGHT);
    const [x, y] = [pixel % WIDTH, Math.floor(pixel / WIDTH)];
    stars.set([(2 * x + 1) / WIDTH - 1, (2 * y + 1) / HEIGHT - 1], 3 * star);
  }
  const material = new THREE.ShaderMaterial({
    ...SPRITE,
    vertexShader: 'void main() { gl_Position = vec4(position, 1.0); gl_PointSize = 1.0; }',
    fragmentShader: 'void main() { gl_FragColor = vec4(0.5); }',
  });
  return { ...pointsScene(new THREE.BufferAttribute(stars, 3), material, () => {}), light: 0 };
};
