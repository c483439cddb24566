// Real pixels for what tests/unit/devices.test.ts holds of a pretended GPU.
import { describe, expect, test, vi } from 'vitest';
import vertex from '../../shaders/lib/screen.glsl';
import { CannotDraw } from '../../src/contract/drawing.js';
import '../../src/entries/parts/register-all.js';
import { register } from '../../src/options/registry.js';
import { addBox, drawn, engines, inWorkerOnGpu, onGpu, ticks } from '../support/fields.js';
import { difference, measure, pictureOf } from '../support/pictures.js';

const onThePage = engines.filter((engine) => engine !== inWorkerOnGpu);
const READABLE = { preserveDrawingBuffer: true, background: '#000' };

/** What is on the canvas now. Unlike a snapshot, it draws nothing. */
function onCanvas({ canvas }) {
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

const isLit = (field) => measure(onCanvas(field)).mean > 0.001;

/** Checks the canvas at every tick until `done`. */
async function expectLitUntil(field, done) {
  do {
    await ticks(1);
    expect(isLit(field)).toBe(true);
  } while (!done());
}

describe.each(onThePage)('$name', ({ create }) => {
  test.each(['cruise', 'deep', 'spiral'])(
    '%s is whole at every step of a resize',
    async (preset) => {
      const box = addBox(128, 72);
      // So dense that the stars of the larger size take several steps to upload.
      const field = create(box, { ...READABLE, preset, density: 2_000_000, speed: 0 });
      await drawn(field);
      const seen = [];
      // It runs after the field's own observer, and before the paint.
      const observer = new ResizeObserver(() => seen.push([field.canvas.width, isLit(field)]));
      observer.observe(box);
      await ticks(2);
      for (const width of [138, 400, 100]) {
        Object.assign(box.style, { width: `${width}px`, height: `${Math.round(0.56 * width)}px` });
        let left = 4;
        await expectLitUntil(field, () => !left--);
      }
      observer.disconnect();
      expect(seen).toEqual([128, 138, 400, 100].map((width) => [width, true]));
    },
  );

  test('a story keeps its last picture until the sky that it jumps to is ready', async () => {
    const field = create(addBox(160, 90), { ...READABLE, count: 3000 });
    field.setKeyframes([
      { preset: 'spiral' },
      { preset: 'clusters' },
      { preset: 'nebula', count: 2000 },
    ]);
    await drawn(field);
    field.setOptions({ progress: 1 });
    await expectLitUntil(field, () => field.stats.count === 2000);
  });

  test('a field that is out of view frees its objects, but not the buffer that holds its picture', async () => {
    const box = addBox();
    addBox(10, 3000);
    const field = create(box, { count: 2000 });
    await drawn(field);
    const { glObjects } = onGpu.counts();
    scrollTo(0, 2000);
    await expect.poll(() => onGpu.counts().glObjects).toBeLessThan(glObjects / 2);
    expect([field.canvas.width, field.canvas.height]).toEqual([200, 120]);
  });
});

describe("a fault in a caller's shader", () => {
  const losses = [];
  // A feature that draws its option as a tint, and owns up to what is wrong with it.
  register({
    name: 'tint',
    options: {
      tintGlsl: { kind: 'custom', default: '', accepts: () => true, change: 'rearrange' },
    },
    passes: {
      far: (kit) => ({
        explain: ({ log }, { layout }) => (layout.tintGlsl ? `tint: ${log}` : undefined),
        job({ layout: { tintGlsl } }) {
          if (!tintGlsl) return undefined;
          losses.splice(0, Infinity, ...kit.losses.map(({ layout }) => layout.tintGlsl));
          if (tintGlsl === 'refused') throw new CannotDraw('tint: refused');
          const fragment = [`out vec4 pixel; void main() { pixel = vec4(${tintGlsl}, 1); }`];
          const program = kit.programs.get({ vertex, fragment });
          return {
            prepare: program.ready,
            draw() {
              program.use({});
              kit.quads.draw(1);
            },
          };
        },
      }),
    },
  });

  async function start(options) {
    const field = onGpu.create(addBox(), { count: 300, tintGlsl: '0, 0, 0.5', ...options });
    const errors = [];
    field.on('error', ({ message }) => errors.push(message));
    await drawn(field);
    return { field, errors };
  }

  test.each([
    ['oops', 0, /^tint: ERROR: .*oops/],
    ['oops', 100, /^tint: ERROR: .*oops/],
    ['refused', 0, /^tint: refused$/],
  ])(
    '%s, eased over %i ms, is one error, and the last good sky stays',
    async (bad, duration, message) => {
      const { field, errors } = await start({ speed: 0 });
      const good = await pictureOf(field);
      field.setOptions({ tintGlsl: bad, background: '#fff' }, { duration });
      await expect.poll(() => errors).toEqual([expect.stringMatching(message)]);
      await field.finished;
      field.setOptions({ glow: 2 });
      await ticks(3);
      expect(difference(await pictureOf(field), good)).toBe(0);
      expect([field.state, errors.length]).toEqual(['idle', 1]);

      field.setOptions({ tintGlsl: '0.5, 0, 0' }, { duration });
      await field.finished;
      expect(measure(await pictureOf(field), undefined, 0).mean).toBeGreaterThan(0.49);
    },
  );

  test('the last good sky goes on moving, and follows a resize', async () => {
    const { field, errors } = await start({ speed: 3 });
    field.setOptions({ tintGlsl: 'oops' });
    await expect.poll(() => errors.length).toBe(1);
    const before = await pictureOf(field);
    await expect.poll(async () => difference(await pictureOf(field), before)).toBeGreaterThan(50);
    field.setOptions({ pixelRatio: 0.5 });
    const smaller = await pictureOf(field);
    expect(smaller.width).toBe(100);
    expect(measure(smaller, undefined, 2).mean).toBeGreaterThan(0.49);
  });

  test('the programs of old shaders are freed', async () => {
    const { field } = await start({ paused: true });
    const freed = vi.spyOn(WebGL2RenderingContext.prototype, 'deleteProgram');
    for (let edit = 1; edit <= 24; edit++) {
      field.setOptions({ tintGlsl: `0, 0, ${edit}.0 / 24.0` });
      field.seek(0);
    }
    expect(freed).toHaveBeenCalledTimes(24 - 16);
    freed.mockRestore();
    expect(measure(await pictureOf(field), undefined, 2).mean).toBeGreaterThan(0.99);
  });

  test('a pass learns what was being drawn when the context was lost', async () => {
    const { field, errors } = await start();
    onGpu.lose();
    await expect.poll(() => errors.length).toBe(1);
    onGpu.restore();
    await expect.poll(() => field.state).toBe('running');
    await expect.poll(() => losses).toEqual(['0, 0, 0.5']);
  });
});
