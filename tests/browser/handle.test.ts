import { describe, expect, test } from 'vitest';
import {
  addBox,
  addHtml,
  becomes,
  drawn,
  engines,
  setHidden,
  setReducedMotion,
  ticks,
} from '../support/fields.js';
import { difference, measure, pictureOf, pixelAt, shareOfPixels } from '../support/pictures.js';

const dots = { preset: 'classic', count: 150 };
const movePointer = (clientX) =>
  dispatchEvent(new PointerEvent('pointermove', { clientX, clientY: 10 }));

describe.each(engines)('$name', ({ create, renderer, counts, lose, restore }) => {
  async function start(options, target = addBox()) {
    const field = create(target, { ...dots, ...options });
    await drawn(field);
    return field;
  }

  /** A last frame may be late, and a field that is out of view may free its objects. */
  async function expectNoWork() {
    const work = async () => {
      const { draws, uploads, frameRequests } = await counts();
      return draws + uploads + frameRequests;
    };
    const workInAWhile = async () => {
      const before = await work();
      await ticks(10);
      return (await work()) - before;
    };
    await expect.poll(workInAWhile).toBe(0);
  }

  const movesFrom = (field, picture) =>
    expect.poll(async () => difference(await pictureOf(field), picture)).toBeGreaterThan(100);

  describe('the handle', () => {
    test('runs, reports stats, pauses and plays', async () => {
      const field = await start();
      const states = [];
      const off = field.on('statechange', (state) => states.push(state));
      const stats = await new Promise((resolve) =>
        field.on('stats', (value) => value.fps && resolve(value)),
      );
      expect(stats).toMatchObject({ count: 150, renderer: expect.stringContaining(renderer) });
      expect(stats.fps * stats.frameMs).toBeCloseTo(1000);
      field.pause();
      expect(field.state).toBe('paused');
      await expectNoWork();
      const held = await pictureOf(field);
      field.play();
      await movesFrom(field, held);
      off();
      field.destroy();
      expect(states).toEqual(['paused', 'running']);
      expect(field.state).toBe('destroyed');
    });

    test('seek gives one frame for one time, whatever came before', async () => {
      const used = await start({ speed: 5, count: 900, seed: 4 });
      used.setOptions({ speed: 1, count: 150, seed: 1 }, { duration: 5000 });
      used.pause();
      const fresh = await start({ paused: true });
      for (const field of [used, fresh]) field.seek(30 * 86_400);
      expect(difference(await pictureOf(used), await pictureOf(fresh))).toBe(0);
      expect((await fresh.snapshot()).type).toBe('image/png');
    });

    test('explicit options outlast a preset, and undefined hands one back', async () => {
      const field = await start({ speed: 2 });
      field.setOptions({ preset: 'warp' });
      expect(field.options).toMatchObject({ speed: 2, trail: 2, count: 150 });
      field.setOptions({ speed: undefined });
      expect(field.options.speed).toBe(7);
      expect(() => (field.options.speed = 1)).toThrow(TypeError);
    });

    test("a caller's mistake throws and changes nothing", async () => {
      const field = await start({ paused: true });
      const [options, picture] = [field.options, await pictureOf(field)];
      expect(() => field.setOptions({ size: 9, colors: ['red', 'blurple'] })).toThrow(
        /colors must be .* got "blurple"/,
      );
      expect(() => field.setOptions({ size: 9 }, { duration: -1 })).toThrow(RangeError);
      expect(() => field.setOptions({ size: 9 }, { duraton: 1 })).toThrow(
        /Did you mean "duration"/,
      );
      expect(() => field.seek(NaN)).toThrow(/seconds/);
      expect(() => field.on('stat', () => {})).toThrow(/Did you mean "stats"/);
      expect(() => create('#missing')).toThrow(/target must be .* got "#missing"/);
      expect(() => create(null)).toThrow(TypeError);
      expect(() => create({ count: 5 })).toThrow(TypeError);
      expect(() => create(undefined, { count: -5 })).toThrow(RangeError);
      expect(document.querySelector('starfield-layer')).toBe(null);
      expect(field.options).toBe(options);
      expect(difference(await pictureOf(field), picture)).toBe(0);
    });

    test('after destroy, calls do nothing and a snapshot is refused', async () => {
      const field = await start();
      field.destroy();
      for (const call of ['destroy', 'pause', 'play']) field[call]();
      field.seek(1);
      field.setOptions({ speed: 3 });
      await expect(field.snapshot()).rejects.toThrow(/destroyed/);
      expect(field.state).toBe('destroyed');
    });

    test('a listener may destroy the field', async () => {
      const field = create(addBox(), dots);
      field.on('stats', ({ count }) => count && field.destroy());
      await becomes(field, 'destroyed');
      expect(field.canvas.isConnected).toBe(false);
    });
  });

  describe('change', () => {
    test.each(['fly', 'radial', 'drift'])(
      'in %s, colour, speed and count leave the remaining stars in place',
      async (motion) => {
        const field = await start({ motion });
        await ticks(5);
        field.pause();
        const before = await pictureOf(field);
        field.setOptions({ colors: 'lime', speed: -20, count: 4000 });
        const more = await pictureOf(field);
        expect(before.data.every((value, at) => at % 4 !== 1 || more.data[at] >= value)).toBe(true);
        field.setOptions({ colors: '#fff', count: 150 });
        expect(difference(await pictureOf(field), before)).toBe(0);
      },
    );

    test('an ease passes through the values between, then the field rests', async () => {
      const field = await start({ speed: 0, count: 1 });
      await becomes(field, 'idle');
      field.setOptions({ background: 'red' }, { duration: 1500 });
      const reds = [];
      await expect
        .poll(async () => (reds.push(pixelAt(await pictureOf(field), 0, 0)[0]), reds.at(-1)), {
          interval: 20,
        })
        .toBe(255);
      expect(reds.some((red) => red > 20 && red < 235)).toBe(true);
      expect(reds).toEqual(reds.toSorted((a, b) => a - b));
      await becomes(field, 'idle');
    });

    test('a count that changes on each frame gives a few stats a second, and then the last', async () => {
      const field = await start({ paused: true });
      const heard = [];
      field.on('stats', ({ count }) => heard.push(count));
      const began = performance.now();
      for (let count = 151; count <= 190; count++) {
        field.setOptions({ count });
        await new Promise(requestAnimationFrame);
      }
      await expect.poll(() => heard.at(-1)).toBe(190);
      expect(heard.length).toBeLessThanOrEqual(2 + (performance.now() - began) / 240);
    });

    test('the pointer and the scroll move a still sky, which then rests again', async () => {
      const field = await start({ speed: 0, pointer: 2, scroll: 2 }, 'body');
      addBox(10, 3000);
      const first = await pictureOf(field);
      movePointer(0);
      await becomes(field, 'running');
      await becomes(field, 'idle');
      await movesFrom(field, first);
      const second = await pictureOf(field);
      scrollTo(0, 400);
      await movesFrom(field, second);
      scrollTo(0, 0);
      await expect
        .poll(async () => difference(await pictureOf(field), second))
        .toBeLessThanOrEqual(1);
      await expectNoWork();
    });
  });

  describe('cost', () => {
    const causes = {
      'scrolled out of view': (on) => scrollTo(0, on ? 2000 : 0),
      'in a hidden tab': (on) => setHidden(on),
      'not displayed': (on, box) => (box.style.display = on ? 'none' : ''),
      'at speed 0': (on, _, field) => field.setOptions({ speed: on ? 0 : 1 }),
      'with no stars': (on, _, field) => field.setOptions({ count: on ? 0 : 150 }),
    };
    test.each(Object.keys(causes))('%s, no frame is requested or drawn', async (cause) => {
      const box = addBox();
      addBox(10, 3000);
      const field = await start({}, box);
      causes[cause](true, box, field);
      await becomes(field, 'idle');
      await expectNoWork();
      expect(field.stats.fps).toBe(0);
      const { draws } = await counts();
      causes[cause](false, box, field);
      await expect.poll(async () => (await counts()).draws).toBeGreaterThan(draws + 2);
      expect(field.state).toBe('running');
    });

    test('a running field uploads nothing and keeps to fpsLimit', async () => {
      const field = await start({ fpsLimit: 5 });
      const before = await counts();
      await expect
        .poll(async () => (await counts()).draws - before.draws)
        .toBeGreaterThanOrEqual(5);
      expect(field.stats.frameMs).toBeGreaterThan(100);
      expect((await counts()).uploads).toBe(before.uploads);
    });

    test('auto follows area and density, and a numeric count is drawn in full', async () => {
      const field = await start({ count: 'auto', density: 10_000, paused: true }, addBox(400, 250));
      expect(field.stats.count).toBe(1000);
      field.setOptions({ count: 600_000 });
      await expect.poll(() => field.stats.count).toBe(600_000);
    });
  });

  describe('reduced motion', () => {
    test.each(['before mounting', 'later'])(
      'set %s, it gives a still sky with no parallax',
      async (when) => {
        if (when !== 'later') await setReducedMotion(true);
        const field = await start(
          { preset: 'cruise', count: 3000, pointer: 2, scroll: 2, twinkle: 1 },
          'body',
        );
        addBox(10, 3000);
        await setReducedMotion(true);
        await becomes(field, 'idle');
        const still = await pictureOf(field);
        expect(shareOfPixels(still, (_, g) => g > 100)).toBeGreaterThan(0.002);
        movePointer(0);
        scrollTo(0, 500);
        await expectNoWork();
        expect(difference(await pictureOf(field), still)).toBe(0);
        field.setOptions({ reducedMotion: 'never' });
        await becomes(field, 'running');
      },
    );

    test('shows no meteor frozen in the sky', async () => {
      const field = await start({ preset: 'cruise', count: 1, paused: true });
      const pictures = async () => {
        const lights = new Set();
        for (const seconds of [1, 1.3, 2, 2.6, 3, 4.4]) {
          field.seek(seconds);
          lights.add(measure(await pictureOf(field)).light);
        }
        return [...lights];
      };
      field.setOptions({ meteors: 0, reducedMotion: 'always' });
      const without = await pictures();
      field.setOptions({ meteors: 120 });
      expect(await pictures()).toEqual(without);
      field.setOptions({ reducedMotion: 'never' });
      expect(await pictures()).not.toEqual(without);
    });

    test('always holds the sky whatever the visitor asks', async () => {
      expect((await start({ reducedMotion: 'always' })).state).toBe('idle');
    });
  });

  describe('a lost context', () => {
    test('comes back with the same frame, even if lost again while restoring', async () => {
      const field = await start({ preset: 'cruise', count: 2000 });
      const errors = [];
      field.on('error', (error) => errors.push(error.message));
      field.pause();
      const before = await pictureOf(field);
      for (const round of [1, 2]) {
        await lose();
        await expect.poll(() => errors.length).toBe(round);
        expect(field.state).toBe('lost');
        await expect(field.snapshot()).rejects.toThrow(/lost/);
        await restore();
        await new Promise((resolve) => field.on('statechange', resolve));
      }
      expect(field.state).toBe('paused');
      expect(errors[0]).toMatch(/lost/);
      expect(difference(await pictureOf(field), before)).toBe(0);
    });

    test('while starting, it asks for no frames, and then draws', async () => {
      const field = create(addBox(), { ...dots, count: 3_000_000, paused: true });
      await expect.poll(() => field.stats.renderer, { interval: 1 }).not.toBe('');
      await lose();
      await becomes(field, 'lost');
      await expectNoWork();
      field.setOptions({ count: 150, paused: false });
      await restore();
      await becomes(field, 'running');
      expect(measure(await pictureOf(field)).light).toBeGreaterThan(200);
    });
  });

  describe('size', () => {
    const resize = async (box, field, height) => {
      box.style.height = `${height}px`;
      await expect.poll(async () => (await pictureOf(field)).height).toBe(height);
    };

    test("a toolbar's 56 px moves no star of a still sky", async () => {
      const box = addBox(300, 500);
      const field = await start({ paused: true }, box);
      const before = await pictureOf(field);
      await resize(box, field, 444);
      const cropped = { width: 300, height: 444, data: before.data.subarray(0, 4 * 300 * 444) };
      expect(difference(await pictureOf(field), cropped)).toBeLessThan(30);
      await resize(box, field, 500);
      expect(difference(await pictureOf(field), before)).toBe(0);
    });

    test('a running sky glides to the new height', async () => {
      const box = addBox(300, 444);
      const field = await start({ speed: 1e-6, count: 3000, fpsLimit: 0.5 }, box);
      const before = measure(await pictureOf(field)).y;
      await resize(box, field, 500);
      expect(measure(await pictureOf(field)).y - before).toBeLessThan(8);
      field.setOptions({ fpsLimit: 0 });
      await expect.poll(async () => measure(await pictureOf(field)).y - before).toBeGreaterThan(26);
    });

    test("an observer that fires with the buffer's size unchanged assigns nothing", async () => {
      const box = addBox();
      await start({}, box);
      const { sizeWrites } = await counts();
      box.style.width = '200.2px';
      await ticks(5);
      expect((await counts()).sizeWrites).toBe(sizeWrites);
      box.style.width = '210px';
      await expect.poll(async () => (await counts()).sizeWrites).toBe(sizeWrites + 1);
    });

    test('maxPixels and pixelRatio cap the buffer', async () => {
      const field = await start({ maxPixels: 6000 });
      expect(await pictureOf(field)).toMatchObject({ width: 100, height: 60 });
      field.setOptions({ pixelRatio: 0.25 });
      expect(await pictureOf(field)).toMatchObject({ width: 50, height: 30 });
    });
  });

  describe("a caller's canvas", () => {
    test('draws after create, destroy, create, and keeps its size on the page', async () => {
      const canvas = addHtml('<canvas width="240" height="100"></canvas>');
      const markup = canvas.outerHTML;
      create(canvas, dots).destroy();
      (await start({}, canvas)).destroy();
      await expect.poll(() => canvas.outerHTML).toBe(markup);
      const field = await start({ pixelRatio: 0.5 }, canvas);
      expect(() => create(canvas)).toThrow(/already has a starfield/);
      await ticks(5);
      expect([canvas.clientWidth, canvas.clientHeight]).toEqual([240, 100]);
      expect(measure(await pictureOf(field)).light).toBeGreaterThan(30);
    });

    test('with no WebGL2 to be had, shows a still 2D sky in the same colours', async () => {
      const canvas = addHtml('<canvas></canvas>');
      // A canvas that has a 2D context really does refuse WebGL2.
      canvas.getContext('2d');
      const field = create(canvas, { colors: 'red', background: 'navy' });
      const error = await new Promise((resolve) => field.on('error', resolve));
      expect(error.message).toMatch(/WebGL2/);
      expect(field.state).toBe('unsupported');
      await drawn(field);
      const picture = await pictureOf(field);
      expect(shareOfPixels(picture, (r) => r > 100)).toBeGreaterThan(0.001);
      expect(shareOfPixels(picture, (r, g, b) => !r && !g && b === 128)).toBeGreaterThan(0.5);
      expect(measure(picture).light).toBe(0);
    });
  });
});
