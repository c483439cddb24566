import * as THREE from 'three';
import { STEP } from './cpu-stars.js';
import type { MakePeer } from './peer.js';
import { pointsScene, SPRITE } from './three.js';

/** The usual three.js galaxy: fixed points along two arms, turned as a whole and tilted into view. */
export const threeGalaxy: MakePeer = (count) => {
  const stars = new Float32Array(3 * count);
  for (let star = 0; star < count; star++) {
    const radius = 0.85 * Math.random() ** 1.3;
    const angle = Math.PI * star + 7 * radius + 2.4 * (Math.random() - Math.random());
    stars.set([radius * Math.cos(angle), radius * Math.sin(angle), 0.02 * Math.random()], 3 * star);
  }
  const turn = { value: 0 };
  const material = new THREE.ShaderMaterial({
    uniforms: { turn },
    vertexShader: `uniform float turn;
      void main() {
        vec2 turned = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * position.xy;
        gl_Position = projectionMatrix * (modelViewMatrix * vec4(0.8 * turned, 0.85 + 0.1 * turned.y + position.z, 1.0));
        gl_PointSize = 2.0;
      }`,
    ...SPRITE,
  });
  function move(): void {
    turn.value += STEP;
  }
  return { ...pointsScene(new THREE.BufferAttribute(stars, 3), material, move), light: 0 };
};
