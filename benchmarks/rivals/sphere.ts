import * as THREE from 'three';
import { HEIGHT, WIDTH } from './peer.js';
import type { MakePeer } from './peer.js';
import { plainPoints, pointsScene } from './three.js';

/** Half the view's height over its distance, which is the lens of `free` at this size. */
const SLOPE = 0.5;
const RADIUS = 100;
const DEPTH = 50;

const halfAngles = [SLOPE, (SLOPE * WIDTH) / HEIGHT].map((slope) => Math.sin(Math.atan(slope)));
/** The share of a sphere that is in view. */
const SPHERE_IN_VIEW = Math.asin(halfAngles[0] * halfAngles[1]) / Math.PI;

/**
 * A shell of points all round the camera, as drei's `Stars` lays them out, with `count` in view.
 * It has the other scenes' sprite, and is spared drei's attributes for size and colour.
 */
export const threeSphere: MakePeer = (count) => {
  const positions = new Float32Array(3 * Math.round(count / SPHERE_IN_VIEW));
  const star = new THREE.Vector3();
  for (let at = 0; at < positions.length; at += 3) {
    star
      .randomDirection()
      .multiplyScalar(RADIUS + DEPTH * Math.random())
      .toArray(positions, at);
  }
  const degrees = THREE.MathUtils.radToDeg(2 * Math.atan(SLOPE));
  const camera = new THREE.PerspectiveCamera(degrees, WIDTH / HEIGHT, 1, RADIUS + DEPTH);
  function turn(): void {
    camera.rotation.y += 0.002;
  }
  return pointsScene(new THREE.BufferAttribute(positions, 3), plainPoints(), turn, camera);
};
