import { createRenderer } from 'starfield-gl';
import { createProgramInfo, resizeCanvasToDisplaySize, setUniforms } from 'twgl.js';
import type { ProgramInfo } from 'twgl.js';

// Lengths are in halves of the window's shorter side, from its centre.
const RING_SECONDS = 3;
const RING_RADIUS = 0.3;
const SHIP_RADIUS = 0.06;
const SHIP_SPEED = 1.6;
const LONGEST_STEP_SECONDS = 0.1;
const ARROWS = [
  ['ArrowLeft', 'ArrowRight'],
  ['ArrowDown', 'ArrowUp'],
];

// The game's own shader: one triangle, turned into a ring by its fragments.
const RING_SHADERS = [
  `#version 300 es
  uniform vec3 place;
  uniform vec2 reach;
  out vec2 local;
  void main() {
    local = 1.1 * vec2(4 * (gl_VertexID & 1) - 1, 2 * (gl_VertexID & 2) - 1);
    gl_Position = vec4((place.xy + local * place.z) / reach, 0, 1);
  }`,
  `#version 300 es
  precision mediump float;
  uniform vec4 color;
  in vec2 local;
  out vec4 pixel;
  void main() { pixel = color * (1.0 - smoothstep(0.02, 0.08, abs(length(local) - 1.0))); }`,
];

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const scoreboard = document.querySelector('output') as HTMLOutputElement;
const hint = document.querySelector('#hint') as HTMLElement;
const pauseButton = document.querySelector('button') as HTMLButtonElement;

/** How far the window's edges are from its centre. */
const reach = (): number[] =>
  [innerWidth, innerHeight].map((side) => side / Math.min(innerWidth, innerHeight));

function play(gl: WebGL2RenderingContext): void {
  const sky = createRenderer(gl, { count: 20_000, speed: 2, trail: 0.5 });
  const held = new Set<string>();
  let circle: ProgramInfo | undefined;
  let ship = [0, 0];
  let ring = [0.3, 0.2];
  let score = 0;
  // The game's own clock, which stands still while it is paused.
  let seconds = 0;
  let lastMs = 0;
  let paused = false;
  let request = 0;

  function advance(step: number): void {
    const lap = Math.floor(seconds / RING_SECONDS);
    seconds += step;
    ship = ARROWS.map(([back, forward], axis) => {
      const push = Number(held.has(forward)) - Number(held.has(back));
      const moved = ship[axis] + SHIP_SPEED * step * push;
      const limit = reach()[axis] - 1.2 * SHIP_RADIUS;
      return Math.min(Math.max(moved, -limit), limit);
    });
    if (Math.floor(seconds / RING_SECONDS) === lap) return;
    score = Math.hypot(ship[0] - ring[0], ship[1] - ring[1]) < RING_RADIUS ? score + 1 : 0;
    scoreboard.value = String(score);
    ring = ring.map(() => 1.3 * (Math.random() - 0.5));
    sky.setOptions({ speed: Math.min(2 + score, 12) });
  }

  function draw(): void {
    resizeCanvasToDisplaySize(canvas, Math.min(devicePixelRatio, 2));
    gl.viewport(0, 0, canvas.width, canvas.height);
    sky.render(seconds);

    // The sky leaves premultiplied blending on, which suits the rings too.
    circle ??= createProgramInfo(gl, RING_SHADERS);
    if (!circle) return;
    const distance = 6 - 5 * ((seconds / RING_SECONDS) % 1);
    const place = [...ring, RING_RADIUS].map((at) => at / distance);
    gl.useProgram(circle.program);
    setUniforms(circle, { reach: reach(), place, color: [0.3, 1, 0.6, 1] });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    setUniforms(circle, { place: [...ship, SHIP_RADIUS], color: [1, 0.8, 0.3, 1] });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  function frame(ms: number): void {
    request = 0;
    if (gl.isContextLost()) return;
    if (!paused) advance(Math.min((ms - lastMs) / 1000, LONGEST_STEP_SECONDS));
    lastMs = ms;
    draw();
    if (!paused) wake();
  }

  function wake(): void {
    request ||= requestAnimationFrame(frame);
  }

  function setPaused(now: boolean): void {
    paused = now;
    pauseButton.textContent = paused ? 'Play' : 'Pause';
    wake();
  }

  function follow({ clientX, clientY }: PointerEvent): void {
    const side = Math.min(innerWidth, innerHeight);
    if (!paused) ship = [(2 * clientX - innerWidth) / side, (innerHeight - 2 * clientY) / side];
  }

  canvas.addEventListener('pointerdown', follow);
  canvas.addEventListener('pointermove', follow);
  addEventListener('keydown', ({ key, repeat, ctrlKey, metaKey }) => {
    held.add(key);
    if (key.toLowerCase() === 'p' && !repeat && !ctrlKey && !metaKey) setPaused(!paused);
  });
  addEventListener('keyup', ({ key }) => held.delete(key));
  addEventListener('blur', () => held.clear());
  addEventListener('resize', wake);
  pauseButton.addEventListener('click', () => setPaused(!paused));

  // The context is ours, so we must ask for it back. The sky rebuilds its own part.
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    circle = undefined;
  });
  canvas.addEventListener('webglcontextrestored', wake);

  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  lessMotion.addEventListener('change', () => setPaused(paused || lessMotion.matches));
  setPaused(lessMotion.matches);
}

const context = canvas.getContext('webgl2', { antialias: false });
pauseButton.hidden = !context;
if (context) play(context);
else hint.textContent = 'This game needs WebGL2, which this browser does not have.';
