import { createRenderer } from 'starfield-gl';
import { createProgramInfo, resizeCanvasToDisplaySize, setUniforms } from 'twgl.js';

const RING_SECONDS = 3;
const RING_RADIUS = 0.3;
const KEY_STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-0.1, 0],
  ArrowRight: [0.1, 0],
  ArrowUp: [0, 0.1],
  ArrowDown: [0, -0.1],
};

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const scoreboard = document.querySelector('output') as HTMLOutputElement;

function play(gl: WebGL2RenderingContext): void {
  const sky = createRenderer(gl, { count: 20_000, speed: 2, trail: 0.5 });
  // The game's own shader: one triangle, turned into a ring by its fragments.
  const circle = createProgramInfo(gl, [
    `#version 300 es
    uniform vec3 place;
    uniform vec2 aspect;
    out vec2 local;
    void main() {
      local = 1.1 * vec2(4 * (gl_VertexID & 1) - 1, 2 * (gl_VertexID & 2) - 1);
      gl_Position = vec4((place.xy + local * place.z) * aspect, 0, 1);
    }`,
    `#version 300 es
    precision mediump float;
    uniform vec4 color;
    in vec2 local;
    out vec4 pixel;
    void main() { pixel = color * (1.0 - smoothstep(0.02, 0.08, abs(length(local) - 1.0))); }`,
  ]);

  let ship = [0, 0];
  let ring = [0.3, 0.2];
  let lap = 0;
  let score = 0;
  addEventListener('pointermove', ({ clientX, clientY }) => {
    const side = Math.min(innerWidth, innerHeight);
    ship = [(2 * clientX - innerWidth) / side, (innerHeight - 2 * clientY) / side];
  });
  addEventListener('keydown', ({ key }) => {
    ship = ship.map((at, axis) => at + (KEY_STEPS[key]?.[axis] ?? 0));
  });

  requestAnimationFrame(function frame(ms: number): void {
    const laps = ms / 1000 / RING_SECONDS;
    if (Math.floor(laps) > lap) {
      lap = Math.floor(laps);
      score = Math.hypot(ship[0] - ring[0], ship[1] - ring[1]) < RING_RADIUS ? score + 1 : 0;
      scoreboard.value = String(score);
      ring = ring.map(() => 1.3 * (Math.random() - 0.5));
      sky.setOptions({ speed: Math.min(2 + score, 12) });
    }

    resizeCanvasToDisplaySize(canvas, Math.min(devicePixelRatio, 2));
    gl.viewport(0, 0, canvas.width, canvas.height);
    sky.render(ms / 1000);

    // The sky leaves premultiplied blending on, which suits the rings too.
    const side = Math.min(canvas.width, canvas.height);
    const aspect = [side / canvas.width, side / canvas.height];
    const distance = 1 + 5 * (1 - (laps - lap));
    gl.useProgram(circle.program);
    setUniforms(circle, {
      aspect,
      place: [...ring, RING_RADIUS].map((at) => at / distance),
      color: [0.3, 1, 0.6, 1],
    });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    setUniforms(circle, { place: [...ship, 0.06], color: [1, 0.8, 0.3, 1] });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    requestAnimationFrame(frame);
  });
}

const context = canvas.getContext('webgl2', { antialias: false });
if (context) play(context);
else scoreboard.value = 'this game needs WebGL2';
