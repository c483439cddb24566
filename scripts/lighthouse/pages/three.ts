// A starfield as three.js's users write one: a cloud of points that turns about the camera.
import { BufferAttribute, BufferGeometry, PerspectiveCamera, Points } from 'three';
import { PointsMaterial, Scene, WebGLRenderer } from 'three';

const STARS = 12_000;

export function start(): void {
  const places = new Float32Array(3 * STARS).map(() => 200 * (Math.random() - 0.5));
  const stars = new Points(
    new BufferGeometry().setAttribute('position', new BufferAttribute(places, 3)),
    new PointsMaterial({ size: 0.3 }),
  );
  const scene = new Scene().add(stars);
  const camera = new PerspectiveCamera(75, innerWidth / innerHeight);
  const renderer = new WebGLRenderer();
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  renderer.domElement.style.cssText += 'position:fixed;inset:0;z-index:-1';
  document.body.append(renderer.domElement);
  renderer.setAnimationLoop((ms) => {
    stars.rotation.y = ms / 30_000;
    renderer.render(scene, camera);
  });
}
