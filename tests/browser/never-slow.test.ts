// What a sky costs the page's thread, and what it gives up on a weak device. The tests run on a software renderer.
import { afterEach, describe, expect, test, vi } from 'vitest';
import '../../src/entries/space.js';
import {
  addBox,
  becomes,
  drawn,
  entries,
  GPU_NAME,
  onGpu,
  onPage,
  ticks,
} from '../support/fields.js';
import { measure, pictureOf } from '../support/pictures.js';

const GL = WebGL2RenderingContext.prototype;
afterEach(() => vi.restoreAllMocks());

/** Calls `after` following each real call. */
function watch(name, after) {
  const real = GL[name];
  return vi.spyOn(GL, name).mockImplementation(function (...args) {
    const result = real.apply(this, args);
    after(this, result, args);
    return result;
  });
}

test('on a software renderer, a heavy frame is not drawn on the canvas, and is shown only once its fence has passed', async () => {
  let hasPassed;
  const log = [];
  watch('fenceSync', () => (hasPassed = false));
  watch('getSyncParameter', (gl, status) => (hasPassed = status === gl.SIGNALED));
  for (const name of ['clear', 'drawArrays', 'drawElementsInstanced', 'blitFramebuffer']) {
    watch(name, (gl) => {
      if (gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)) return;
      log.push(`${name} ${hasPassed}`);
    });
  }
  onPage.create(addBox(), { count: 20_000 });
  await expect.poll(() => log.length).toBeGreaterThan(5);
  expect(new Set(log)).toEqual(new Set(['blitFramebuffer true']));
});

test('on a software renderer, light fields that are heavy together wait for all their fences', async () => {
  const fences = new Map();
  watch('fenceSync', (gl, made) => fences.set(made, gl));
  watch('deleteSync', (_, __, [deleted]) => fences.delete(deleted));
  const fields = Array.from({ length: 6 }, () =>
    onPage.create(addBox(100, 60), { count: 4000, speed: 3 }),
  );
  await expect.poll(() => fields.every((field) => field.stats.fps)).toBe(true);

  const stillDrawing = [];
  watch('blitFramebuffer', () => {
    const isDrawing = ([fence, gl]) => gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED;
    stillDrawing.push([...fences].filter(isDrawing).length);
  });
  await expect.poll(() => stillDrawing.length).toBeGreaterThan(60);
  expect(Math.max(...stillDrawing)).toBe(0);
});

test.each(entries)(
  '$name, no CSS background is blended under opaque frames',
  async ({ create }) => {
    const field = create(addBox(), { count: 300, speed: 3, background: 'blue' });
    const background = () => {
      const { backgroundColor, backgroundImage } = field.canvas.style;
      return [backgroundColor, backgroundImage].filter(Boolean);
    };
    expect(background()).toContain('blue');
    await expect.poll(background).toEqual([]);
    field.pause();
    await expect.poll(background).toContain('blue');
  },
);

test('a sky whose shaders do not compile gives one error, and then asks for no more ticks', async () => {
  const real = GL.shaderSource;
  vi.spyOn(GL, 'shaderSource').mockImplementation(function (shader, source) {
    real.call(this, shader, `${source}\nnot GLSL`);
  });
  const errors = [];
  const field = onPage.create(addBox(), { count: 2000 });
  field.on('error', (error) => errors.push(error.message));
  await becomes(field, 'unsupported');
  await ticks(5);
  const requests = vi.spyOn(window, 'requestAnimationFrame');
  await ticks(10);
  expect(requests).not.toHaveBeenCalled();
  expect(errors).toEqual([expect.stringContaining('did not compile')]);
});

test('a GPU draws straight on the canvas, with no fence and no copy', async () => {
  const spies = ['blitFramebuffer', 'createRenderbuffer'].map((name) => vi.spyOn(GL, name));
  const field = onGpu.create(addBox(), { preset: 'deep', count: 2000 });
  await drawn(field);
  // Until now, a fence may have stood in for KHR_parallel_shader_compile.
  spies.push(vi.spyOn(GL, 'fenceSync'));
  await expect.poll(() => field.stats.fps).toBeGreaterThan(0);
  await ticks(5);
  expect(field.stats).toMatchObject({ renderer: GPU_NAME, count: 2000 });
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test('a still sky shows its draft and its finished picture, and none of the strips between', async () => {
  const [steps, shown] = ['fenceSync', 'blitFramebuffer'].map((name) => vi.spyOn(GL, name));
  onPage.create(addBox(600, 400), { preset: 'deep', count: 500, paused: true });
  await expect.poll(() => shown.mock.calls.length).toBe(2);
  await ticks(10);
  expect(shown).toHaveBeenCalledTimes(2);
  expect(steps.mock.calls.length).toBeGreaterThan(4);
});

describe.each(entries)('$name', ({ create }) => {
  test('a paused sky and a snapshot are as full as under reduced motion', async () => {
    const options = { density: 600_000, speed: 0.01 };
    const reduced = create(addBox(300, 200), { ...options, reducedMotion: 'always' });
    await expect.poll(() => reduced.stats.count).toBe(36_000);
    const full = measure(await pictureOf(reduced)).light;
    reduced.destroy();

    const field = create(addBox(300, 200), options);
    await drawn(field);
    expect(field.stats.count).toBeLessThanOrEqual(12_000);
    expect(measure(await pictureOf(field)).light / full).toBeCloseTo(1, 1);
    await expect.poll(() => field.stats.count).toBeLessThanOrEqual(12_000);
    field.pause();
    await expect.poll(() => field.stats.count).toBe(36_000);
    field.play();
    await expect.poll(() => field.stats.count).toBeLessThanOrEqual(12_000);
  });
});

describe('memory that is refused', () => {
  const isLarge = ([, size]) => size > 1_000_000;
  const errorsOf = (field, errors = []) => (
    field.on('error', ({ message }) => errors.push(message)),
    errors
  );

  test('gives a smaller sky, and is tried again at the next change', async () => {
    // The driver refuses a negative size, and sets its error as it would with no memory.
    const real = GL.bufferData;
    const refusing = vi.spyOn(GL, 'bufferData').mockImplementation(function (...args) {
      real.call(this, args[0], isLarge(args) ? -1 : args[1], args[2]);
    });
    const field = onPage.create(addBox(), { count: 200_000, paused: true });
    const errors = errorsOf(field);
    await expect.poll(() => field.stats.count).toBe(50_000);
    refusing.mockRestore();
    field.setOptions({ brightness: 2 });
    await expect.poll(() => field.stats.count).toBe(200_000);
    expect(errors).toEqual(['The GPU has no memory for 200,000 stars. Lower count.']);
  });

  test('by losing the context is not asked for again', async () => {
    let losses = 0;
    watch('bufferData', (gl, _, args) => {
      if (!isLarge(args)) return;
      const loser = gl.getExtension('WEBGL_lose_context');
      gl.canvas.addEventListener('webglcontextlost', () =>
        setTimeout(() => loser.restoreContext()),
      );
      loser.loseContext();
      losses++;
    });
    const field = onPage.create(addBox(), { count: 200_000, paused: true });
    const errors = errorsOf(field);
    await expect.poll(() => field.stats.count).toBe(50_000);
    await becomes(field, 'paused');
    field.setOptions({ brightness: 2 });
    await field.snapshot();
    expect(losses).toBe(1);
    expect(errors.filter((message) => message.includes('no memory'))).toHaveLength(1);
  });
});
