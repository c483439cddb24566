import { Starfield } from 'starfield-gl/three';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const button = document.querySelector('button') as HTMLButtonElement;
const hint = document.querySelector('#hint') as HTMLElement;
const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(50, 1, 0.1, 100);
camera.position.set(0, 1.6, 8.5);

// This is all that the sky needs.
scene.add(new Starfield({ preset: 'voyage', speed: 0, density: 25_000, nebula: 0.35, seed: 3 }));

/** Uneven bands of one hue, as a texture that is one pixel wide. */
function bands(rows: number, hue: number, clear: boolean): THREE.Texture {
  const data = new Uint8Array(4 * rows);
  for (let row = 0; row < rows; row++) {
    const wave =
      Math.sin(row * 0.21) + 0.6 * Math.sin(row * 0.057 + 1) + 0.4 * Math.sin(row * 0.73);
    const { r, g, b } = new THREE.Color().setHSL(hue + 0.008 * wave, 0.5, 0.42 + 0.06 * wave);
    const opacity = clear
      ? Math.min(Math.max(0.55 + 0.3 * wave, 0), 1) * Math.sin((Math.PI * row) / rows) ** 0.4
      : 1;
    data.set(
      [r, g, b, opacity].map((part) => 255 * part),
      4 * row,
    );
  }
  return Object.assign(new THREE.DataTexture(data, 1, rows), {
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearFilter,
    needsUpdate: true,
  });
}

const globe = new THREE.Mesh(
  new THREE.SphereGeometry(1.25, 96, 48),
  new THREE.MeshLambertMaterial({ map: bands(128, 0.075, false) }),
);
const ring = new THREE.Mesh(
  new THREE.LatheGeometry([new THREE.Vector2(1.65, 0), new THREE.Vector2(2.9, 0)], 160),
  new THREE.MeshBasicMaterial({
    map: bands(96, 0.09, true),
    color: '#bbb',
    transparent: true,
    side: THREE.DoubleSide,
  }),
);
const sun = new THREE.DirectionalLight('#fff4e6', 3.4);
sun.position.set(-5, 2, 3);
scene.add(
  new THREE.Group().add(globe, ring).rotateZ(0.35),
  sun,
  new THREE.AmbientLight('#68f', 0.08),
);

function show(context: WebGL2RenderingContext): void {
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  const controls = new OrbitControls(camera, canvas);
  Object.assign(controls, {
    enablePan: false,
    minDistance: 4,
    maxDistance: 30,
    autoRotateSpeed: 0.3,
  });
  function turn(on: boolean): void {
    controls.autoRotate = on;
    button.textContent = on ? 'Pause' : 'Play';
  }
  turn(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  button.addEventListener('click', () => turn(!controls.autoRotate));

  function fit(): void {
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.zoom = Math.min(camera.aspect * 1.25, 1);
    camera.updateProjectionMatrix();
  }
  addEventListener('resize', fit);
  fit();

  const timer = new THREE.Timer();
  renderer.setAnimationLoop((now) => {
    controls.update(timer.update(now).getDelta());
    renderer.render(scene, camera);
  });
}

const context = canvas.getContext('webgl2', { antialias: true });
button.hidden = !context;
if (context) show(context);
else hint.textContent = 'This scene needs WebGL2, which this browser does not have.';
