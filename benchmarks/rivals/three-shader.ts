import * as THREE from 'three';
import given from '../../shaders/features/shader/given.glsl?raw';
import core from '../../shaders/lib/core.glsl?raw';
import { usualDistance } from '../../src/features/shader/camera.js';
import { FOCAL_LENGTH } from '../../src/sky/lens.js';
import { HEIGHT, WIDTH } from './peer.js';
import type { Peer } from './peer.js';
import { pointsScene, SPRITE } from './three.js';

export interface Viewpoint {
  pitch: number;
  zoom: number;
}

/** A camera where the library's own is, for these options. */
function cameraAt({ pitch, zoom }: Viewpoint): THREE.Camera {
  const focal = zoom * FOCAL_LENGTH * Math.sqrt(WIDTH * HEIGHT);
  const degrees = THREE.MathUtils.radToDeg(2 * Math.atan(HEIGHT / 2 / focal));
  const camera = new THREE.PerspectiveCamera(degrees, WIDTH / HEIGHT, 0.05, 100);
  const view = { width: WIDTH, height: HEIGHT, skyHeight: HEIGHT, pixelRatio: 1 };
  const fromAbove = THREE.MathUtils.degToRad(90 + pitch);
  camera.position.setFromSphericalCoords(usualDistance(view), fromAbove, 0);
  camera.lookAt(0, 0, 0);
  return camera;
}

/** The same `place` and the same noise, in soft 2 px points that blend two colours by `hue`. */
export function threeShader(shader: string, count: number, viewpoint: Viewpoint): Peer {
  const time = { value: 0 };
  const material = new THREE.ShaderMaterial({
    ...SPRITE,
    uniforms: { time },
    vertexShader: `${given.replaceAll('own_', '')}
      ${shader}
      uniform float time;
      varying vec4 light;
      void main() {
        Star star = Star(vec4(position, 0.0), vec3(0.0), vec2(0.0), 0.0, 1.0, 1.0);
        place(star, time);
        vec4 seen = modelViewMatrix * vec4(star.position, 1.0);
        gl_Position = projectionMatrix * seen;
        gl_PointSize = 2.0;
        vec3 color = mix(vec3(0.25, 0.41, 0.88), vec3(1.0, 0.41, 0.71), clamp(star.hue, 0.0, 1.0));
        light = vec4(color, 1.0) * min(2.4 * star.light / (seen.z * seen.z), 1.0);
      }`,
    fragmentShader: `${core}
      varying vec4 light;
      void main() {
        gl_FragColor = light * coreProfile(2.0 * gl_PointCoord - 1.0);
      }`,
  });
  const random = new Float32Array(3 * count).map(() => Math.random());
  const step = (): void => {
    time.value += 1 / 60;
  };
  return pointsScene(new THREE.BufferAttribute(random, 3), material, step, cameraAt(viewpoint));
}
