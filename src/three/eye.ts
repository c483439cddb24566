import { Matrix4, PerspectiveCamera } from 'three';
import type { Camera, Object3D } from 'three';
import type { Eye } from '../sky/frame.js';

const modelView = new Matrix4();
/** An orthographic camera shows no depth, so the sky is seen through this lens instead. */
const lens = new PerspectiveCamera();

/**
 * The camera as the sky sees it: the object's own position, rotation and scale place the sky.
 * Gives undefined where nothing can be seen, as with an aspect of NaN or a scale of 0.
 */
export function eyeOf(sky: Object3D, camera: Camera, aspect: number): Eye | undefined {
  const orthographic = camera.projectionMatrix.elements[11] === 0;
  if (orthographic) {
    lens.aspect = aspect;
    lens.updateProjectionMatrix();
  }
  const { elements } = (orthographic ? lens : camera).projectionMatrix;
  // The third row gives only depth, which the sky does not use. An infinite far plane puts NaN there.
  const projection = elements.map((part, at) => (at % 4 === 2 ? 0 : part));

  // Scaling the sky up is the same as moving the camera less, so its axes are kept at unit length.
  const scale = 1 / sky.matrixWorld.getMaxScaleOnAxis();
  modelView.multiplyMatrices(camera.matrixWorldInverse, sky.matrixWorld);
  const view = modelView.elements.map((part, at) => (at % 4 < 3 ? part * scale : part));

  const divisors = [projection[0], projection[5], view[15], modelView.determinant()];
  const usable = [...view, ...projection].every(Number.isFinite) && divisors.every(Boolean);
  return usable ? { view, projection } : undefined;
}
