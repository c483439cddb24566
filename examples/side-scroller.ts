import { createStarfield } from 'starfield-gl';

/** In CSS pixels and seconds. */
const CRUISE = 220;
const FASTEST = 1500;
const CEILING = 900;
const KEYS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** From back to front. `rate` is the share of the camera's move that a ridge shows. */
const RIDGES = [
  { rate: 0.3, level: 0.7, height: 70, top: '#4a3a7c', foot: '#1b1540' },
  { rate: 0.55, level: 0.79, height: 55, top: '#291f56', foot: '#100c2a' },
  { rate: 1, level: 0.9, height: 40, top: '#0f0b26', foot: '#050410' },
];

// The sky has no speed of its own: it moves only as the game's camera does.
const sky = createStarfield('body', {
  motion: 'drift',
  speed: 0,
  depth: 30,
  density: 30_000,
  trail: 0.6,
  nebula: 0.55,
  background: '#04030d',
});

(document.querySelector('#still') as HTMLElement).hidden = sky.state !== 'unsupported';

const canvas = document.querySelector('#game') as HTMLCanvasElement;
const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
const odometer = document.querySelector('output') as HTMLOutputElement;
const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
const camera = { x: 0, y: 0 };
const velocity = { x: 0, y: 0 };
const held = new Set<string>();
let touched: number[] | undefined;
let facing = 1;

const shipPlace = (): [number, number] => [innerWidth / 2, 0.48 * innerHeight];

function aim({ buttons, clientX, clientY }: PointerEvent): void {
  const [x, y] = shipPlace();
  touched = buttons ? [clientX / x - 1, clientY / y - 1] : undefined;
}
for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
  canvas.addEventListener(type, aim);
}
// A long press is how a finger steers, so it must not open a menu.
canvas.addEventListener('contextmenu', (event) => event.preventDefault());
addEventListener('keydown', ({ key }) => {
  if (key in KEYS) held.add(key);
});
addEventListener('keyup', ({ key }) => held.delete(key));
addEventListener('blur', () => held.clear());

function fly(seconds: number): void {
  const [x, y] =
    touched ?? [0, 1].map((axis) => [...held].reduce((sum, key) => sum + KEYS[key][axis], 0));
  facing = Math.sign(x) || facing;
  const cruise = lessMotion.matches ? 0 : facing * CRUISE;
  const grip = 1 - Math.exp(-2.5 * seconds);
  velocity.x += (x * FASTEST + cruise - velocity.x) * grip;
  velocity.y += ((y * FASTEST) / 3 - velocity.y) * grip;
  camera.x += velocity.x * seconds;
  camera.y = Math.min(Math.max(camera.y + velocity.y * seconds, -CEILING), 0);
}

const roughness = (x: number): number =>
  [1, 2.3, 5.1, 11.7].reduce(
    (sum, wave) => sum + (0.6 - Math.abs(Math.sin(x * wave + wave))) / wave,
    0,
  );

function drawRidge({ rate, level, height, top, foot }: (typeof RIDGES)[number]): void {
  const ground = level * innerHeight - rate * camera.y;
  const shade = pen.createLinearGradient(0, ground - height, 0, ground + 2 * height);
  shade.addColorStop(0, top);
  shade.addColorStop(1, foot);
  const left = rate * camera.x;
  pen.beginPath();
  // The corners are fixed in the world, or the outline would ripple as it passed.
  for (let x = 12 * Math.floor(left / 12); x < left + innerWidth + 12; x += 12) {
    pen.lineTo(x - left, ground - height * roughness(x / 310 + 40 * rate));
  }
  pen.lineTo(innerWidth, ground + innerHeight);
  pen.lineTo(0, ground + innerHeight);
  pen.fillStyle = shade;
  pen.fill();
}

function drawShip(): void {
  const fill = (style: string | CanvasGradient, path: string): void => {
    pen.fillStyle = style;
    pen.fill(new Path2D(path));
  };
  const thrust = 20 + Math.abs(velocity.x) / 8;
  pen.translate(...shipPlace());
  pen.scale(1.3 * facing, 1.3);
  pen.rotate(velocity.y / FASTEST);
  const flame = pen.createLinearGradient(-24, 0, -24 - thrust, 0);
  flame.addColorStop(0, '#dff8ff');
  flame.addColorStop(0.25, '#4fc3ffcc');
  flame.addColorStop(1, '#7a4dff00');
  fill(flame, `M-24-4q-8-3 ${-thrust} 4q${thrust - 8} 7 ${thrust} 4z`);
  fill('#ff7a59', 'M-8-6-24-19h-6l7 14zM-8 6-22 15h-6l5-10z');
  fill('#f2f4ff', 'M32 2Q12-12-25-6V6Q10 10 32 2z');
  fill('#aab0d8', 'M32 2H-25V6Q10 10 32 2z');
  fill('#23307a', 'M21-2Q12-8 2-7L5-2z');
}

let lastMs = performance.now();
requestAnimationFrame(function frame(ms: number): void {
  fly(Math.min(Math.max(ms - lastMs, 0) / 1000, 0.1));
  lastMs = ms;
  sky.setCamera({ offset: [camera.x, camera.y] });

  const ratio = Math.min(devicePixelRatio, 2);
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.round(side * ratio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  pen.clearRect(0, 0, innerWidth, innerHeight);
  RIDGES.forEach(drawRidge);
  drawShip();
  odometer.value = `${Math.round(Math.abs(camera.x) / 10).toLocaleString('en')} m`;
  requestAnimationFrame(frame);
});
