import { describe, expect, test, vi } from 'vitest';
import { starBytesOf } from '../../src/bench/star-bytes.js';
import { createRenderer, presets } from '../../src/entries/index.js';
import { difference, measure, pixelAt, readPicture } from '../support/pictures.js';
import { probe } from '../support/probe.js';
import { bindTarget, makeContext, makeSky } from '../support/sky.js';
import { waitsDuring } from '../support/waits.js';

const dots = { preset: 'classic', count: 300 };

function shot(gl, renderer, seconds) {
  renderer.render(seconds);
  return readPicture(gl);
}

describe('cost', () => {
  // Free flight uploads its short list of cells, which free.test.ts bounds.
  test.each(Object.keys(presets).filter((preset) => presets[preset].motion !== 'free'))(
    'a running frame of %s uploads nothing and never waits, in at most eight draws',
    (preset) => {
      const renderer = createRenderer(makeContext(320, 200), {
        preset,
        count: 5000,
        background: '#0008',
      });
      renderer.render(0);
      const before = probe.counts();
      const waits = waitsDuring(() => renderer.render(1));
      expect(waits).toEqual([]);
      expect(probe.counts().uploads).toBe(before.uploads);
      expect(probe.counts().draws - before.draws).toBeGreaterThan(0);
      expect(probe.counts().draws - before.draws).toBeLessThanOrEqual(8);
    },
  );

  test('points and quads together draw exactly count', () => {
    const gl = makeContext(1280, 720);
    const [points, quads] = ['drawArrays', 'drawElementsInstanced'].map((name) =>
      vi.spyOn(gl, name),
    );
    createRenderer(gl, { count: 300_000 }).render(0);
    const [[, first, pointCount]] = points.mock.calls;
    const [, indices, , , instances] = quads.mock.lastCall;
    expect(first + pointCount).toBe(300_000);
    expect((indices / 6) * instances).toBeGreaterThanOrEqual(first);
    expect(indices / 6).toBeGreaterThan(100);
  });

  test.each([{}, { preset: 'snow' }, { shape: 'dot', size: 7, scroll: 1 }])(
    '%j holds at most 32 bytes a star as the count changes',
    (options) => {
      const sky = makeSky(64, 64);
      for (const count of [20_000, 21_000, 60_000, 45_000, 10_000]) {
        sky.draw({ ...options, count }, 0);
        expect(starBytesOf(sky.painter) / count).toBeGreaterThanOrEqual(8);
        expect(starBytesOf(sky.painter) / count).toBeLessThanOrEqual(32);
      }
    },
  );

  test('a count past the limit is refused before any GL call', () => {
    const before = probe.counts().uploads;
    expect(() => createRenderer(makeContext(16, 16), { count: 16_000_001 })).toThrow(RangeError);
    expect(probe.counts().uploads).toBe(before);
  });

  test('an allocation that fails is reported once, and the stars that were there stay', () => {
    const gl = makeContext(200, 200);
    const renderer = createRenderer(gl, dots);
    const before = shot(gl, renderer, 1);
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    // The real driver refuses this size.
    const real = gl.bufferData.bind(gl);
    gl.bufferData = (target, _, usage) => real(target, 2 ** 40, usage);
    renderer.setOptions({ count: 1_000_000 });
    expect(difference(shot(gl, renderer, 1), before)).toBe(0);
    renderer.render(2);
    expect(renderer.error.message).toContain('1,000,000 stars');
    expect(logged).toHaveBeenCalledOnce();
    logged.mockRestore();
  });
});

describe("in a host's context", () => {
  test('it keeps to the bound framebuffer and viewport, and puts both back', () => {
    const gl = makeContext(200, 200);
    bindTarget(gl, gl.RGBA8, 200, 200);
    gl.viewport(50, 50, 100, 100);
    const picture = shot(gl, createRenderer(gl, { count: 3000, background: 'navy' }), 1);
    expect(measure(picture, [50, 50, 150, 150]).light).toBeGreaterThan(20);
    expect(measure(picture, undefined, 3).light).toBe(100 * 100);
    expect([...gl.getParameter(gl.VIEWPORT)]).toEqual([50, 50, 100, 100]);
    expect(gl.isEnabled(gl.SCISSOR_TEST)).toBe(false);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    expect(measure(readPicture(gl), undefined, 3).light).toBe(0);
  });

  test.each(['srgb', 'linear'])(
    "in %s it follows the host's viewport and scissor from frame to frame, without asking for them",
    (colorSpace) => {
      const gl = makeContext(100, 100);
      const options = { preset: 'deep', count: 100, background: 'navy' };
      const renderer = createRenderer(gl, options, { colorSpace });
      gl.viewport(0, 0, 40, 40);
      renderer.render(0);
      for (const [viewport, scissor, covered] of [
        [[50.9, 50, 40, 40], undefined, 1600],
        [[10, 10, 40, 40], [30, 0, 70, 20], 200],
        [[10, 10, 40, 40], [60, 60, 9, 9], 0],
      ]) {
        gl.disable(gl.SCISSOR_TEST);
        gl.clear(gl.COLOR_BUFFER_BIT);
        gl.viewport(...viewport);
        gl.scissor(...(scissor ?? [1, 2, 3, 4]));
        if (scissor) gl.enable(gl.SCISSOR_TEST);
        const state = () =>
          [gl.VIEWPORT, gl.SCISSOR_BOX, gl.SCISSOR_TEST].map((name) => `${gl.getParameter(name)}`);
        const before = state();
        expect(waitsDuring(() => renderer.render(1))).toEqual([]);
        expect(state()).toEqual(before);
        expect(measure(readPicture(gl), undefined, 3).light).toBe(covered);
      }
    },
  );

  test.each([
    { preset: 'spiral', trail: 1 },
    { preset: 'spiral', distance: 0.05, trail: 1 },
    { preset: 'voyage', sprites: 'petal', nebula: 0.5, flow: 1 },
  ])('%j changes only the texture units that the guide lists', (options) => {
    const gl = makeContext(64, 64);
    const activeTexture = vi.spyOn(gl, 'activeTexture');
    createRenderer(gl, { ...options, count: 500 }).render(0);
    const units = activeTexture.mock.calls.map(([unit]) => unit - gl.TEXTURE0);
    expect(Math.max(...units)).toBeOneOf([0, 1]);
  });

  test('a host that bound gl.viewport beforehand is followed when its canvas changes size', () => {
    const gl = makeContext(50, 50);
    const setViewport = gl.viewport.bind(gl);
    const renderer = createRenderer(gl, { count: 0, background: 'navy' });
    renderer.render(0);
    gl.canvas.height = 80;
    setViewport(0, 0, 50, 80);
    expect(measure(shot(gl, renderer, 0), undefined, 3).light).toBe(50 * 80);
  });

  test('a canvas that is attached after its first frame gets its true pixel ratio', () => {
    const [early, late] = [0, 1].map(() => {
      const gl = makeContext(200, 100);
      return { gl, renderer: createRenderer(gl, { ...dots, speed: 0 }) };
    });
    const detached = shot(late.gl, late.renderer, 0);
    const [wanted, got] = [early, late].map(({ gl, renderer }) => {
      gl.canvas.style.width = '100px';
      document.body.append(gl.canvas);
      const picture = shot(gl, renderer, 0);
      gl.canvas.remove();
      return picture;
    });
    expect(difference(got, wanted)).toBe(0);
    expect(measure(got).light / measure(detached).light).toBeGreaterThan(2);
  });

  test('the state that the host left does not change the picture', () => {
    const [clean, dirty] = [makeContext(200, 200), makeContext(200, 200)];
    dirty.pixelStorei(dirty.UNPACK_FLIP_Y_WEBGL, 1);
    dirty.pixelStorei(dirty.UNPACK_ROW_LENGTH, 7);
    dirty.activeTexture(dirty.TEXTURE3);
    dirty.bindSampler(0, dirty.createSampler());
    dirty.enable(dirty.CULL_FACE);
    dirty.cullFace(dirty.FRONT_AND_BACK);
    dirty.blendEquation(dirty.MIN);
    dirty.enable(dirty.BLEND);
    dirty.blendFunc(dirty.ZERO, dirty.ZERO);
    const [a, b] = [clean, dirty].map((gl) =>
      shot(gl, createRenderer(gl, { preset: 'snow', count: 600, galaxy: 1 }), 1),
    );
    expect(difference(a, b)).toBe(0);
  });

  test.each([
    ['transparent', [0, 255, 0, 255]],
    ['rgb(255 0 0 / 40%)', [102, 153, 0, 255]],
  ])("background %s goes over the host's picture", (background, expected) => {
    const gl = makeContext(50, 50);
    gl.clearColor(0, 1, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    expect(pixelAt(shot(gl, createRenderer(gl, { count: 0, background }), 0), 49, 0)).toEqual(
      expected,
    );
  });

  test.each(['classic', 'warp', 'rain'])(
    '%s reaches the same picture at 30, 60 and 144 Hz',
    (preset) => {
      const [first, ...others] = [30, 60, 144].map((rate) => {
        const gl = makeContext(120, 80);
        const renderer = createRenderer(gl, { preset, count: 100 });
        for (let frame = 0; frame < rate / 2; frame++) renderer.render(frame / rate);
        return shot(gl, renderer, 0.5);
      });
      for (const other of others) expect(difference(first, other)).toBeLessThanOrEqual(1);
    },
  );

  test('a change of speed moves no star, and a bad patch changes nothing', () => {
    const gl = makeContext(200, 200);
    const renderer = createRenderer(gl, dots);
    const before = shot(gl, renderer, 100);
    renderer.setOptions({ speed: -9 });
    expect(() => renderer.setOptions({ size: 9, speed: 'fast' })).toThrow(TypeError);
    expect(difference(shot(gl, renderer, 100), before)).toBe(0);
  });

  test('it draws the same after a restore, and destroy leaves no GL object', async () => {
    const gl = makeContext(200, 200);
    const objects = probe.counts().glObjects;
    const renderer = createRenderer(gl, { count: 3000 });
    const before = shot(gl, renderer, 1);
    const event = (type) =>
      new Promise((resolve) =>
        gl.canvas.addEventListener(type, (fired) => setTimeout(resolve, 0, fired.preventDefault())),
      );
    probe.lose();
    renderer.render(1);
    await event('webglcontextlost');
    probe.restore();
    await event('webglcontextrestored');
    gl.viewport(0, 0, 200, 200);
    expect(difference(shot(gl, renderer, 1), before)).toBe(0);
    renderer.destroy();
    renderer.destroy();
    renderer.render(2);
    expect(probe.counts().glObjects).toBeLessThanOrEqual(objects);
  });

  test("the last renderer to be destroyed leaves the context's methods as they were", () => {
    const gl = makeContext(50, 50);
    const scissor = (gl.scissor = gl.scissor.bind(gl));
    const [first, second] = [0, 1].map(() => createRenderer(gl, { count: 0, background: 'navy' }));
    for (const renderer of [first, second]) renderer.render(0);
    first.destroy();
    first.destroy();
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.viewport(0, 0, 10, 10);
    expect(measure(shot(gl, second, 0), undefined, 3).light).toBe(100);
    second.destroy();
    second.render(1);
    expect(Object.keys(gl)).toEqual(['scissor']);
    expect(gl.scissor).toBe(scissor);
  });

  test('anything but a WebGL2 context is refused', () => {
    expect(() => createRenderer(document.createElement('canvas'))).toThrow(
      /gl must be a WebGL2 context/,
    );
    expect(() => createRenderer(null)).toThrow(TypeError);
  });
});
