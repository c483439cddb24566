import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { loadImage, readUrl } from '../../src/features/shared/pictures.js';
import { readOption } from '../../src/options/text.js';
import { addBox, addHtml, becomes, entries, onPage } from '../support/fields.js';
import { bar, OWN_COLORS, redOf, stageFigure, svg } from '../support/figures.js';
import { decode, difference, measure } from '../support/pictures.js';

const [LEFT, MIDDLE, RIGHT] = [0, 0.8, 1.6].map((x) => bar(x));
/** The bars stand this many pixels apart. */
const APART = 63;
const placeOf = (picture) => Math.round(redOf(picture).x / APART) + 0;

describe('under keyframes', () => {
  const three = [{ figure: LEFT }, { figure: MIDDLE }, { figure: RIGHT }];

  test('an eased progress passes through every figure, and so does scrubbing back', async () => {
    const { sky, set, draw, at } = await stageFigure({}, three);
    at();
    set({ progress: 1 }, 2);
    expect([0, 1, 1].map((step) => placeOf(draw(sky.advance(0, step))))).toEqual([-1, 0, 1]);
    expect([0.5, 0].map((progress) => placeOf(at({ progress })))).toEqual([0, -1]);
  });

  test.each(['galaxy', 'direct', 'scatter'])(
    'by %s, a morph takes the whole way, with no cut',
    async (gatherPath) => {
      const { at } = await stageFigure({ gatherPath }, [{ figure: LEFT }, { figure: RIGHT }]);
      const [start, end] = [0, 1].map((progress) => at({ progress }));
      expect(difference(at({ progress: 1e-4 }), start)).toBeLessThan(12);
      expect(difference(at({ progress: 1 - 1e-4 }), end)).toBeLessThan(12);
      const [before, after] = [0.4999, 0.5001].map((progress) => redOf(at({ progress })).x);
      expect(Math.abs(after - before)).toBeLessThan(2);
      const places = [0, 0.3, 0.45, 1].map((progress) => redOf(at({ progress })).x);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(difference(at({ progress: 0.25 }), start)).toBeGreaterThan(100);
    },
  );

  test('the direct path keeps the stars together, and scatter spreads them', async () => {
    const { at } = await stageFigure({ progress: 0.5 }, [{ figure: LEFT }, { figure: RIGHT }]);
    const [direct, galaxy, scatter] = ['direct', 'galaxy', 'scatter'].map((gatherPath) =>
      at({ gatherPath }),
    );
    expect(difference(galaxy, direct)).toBeGreaterThan(100);
    expect(redOf(scatter).spread).toBeGreaterThan(1.3 * redOf(direct).spread);
    expect(difference(galaxy, scatter)).toBeGreaterThan(100);
  });

  test('after a keyframe at gather 0, the sky gathers into the next figure alone', async () => {
    const story = await stageFigure({}, [
      { figure: LEFT },
      { gather: 0 },
      { figure: RIGHT, gather: 1 },
    ]);
    const plain = await stageFigure({ figure: RIGHT });
    for (const gather of [0.25, 0.75]) {
      const picture = story.at({ progress: 0.5 + gather / 2 });
      expect(difference(picture, plain.at({ gather }))).toBeLessThanOrEqual(1);
    }
  });

  test('a figure morphs while the sky behind it dissolves', async () => {
    const { at } = await stageFigure({ gatherPath: 'direct' }, [
      { figure: LEFT },
      { figure: RIGHT, motion: 'drift' },
    ]);
    const middle = at({ progress: 0.5 });
    const share = measure(middle, [80, 0, 160, 120], 0).light / redOf(middle).light;
    expect(share).toBeGreaterThan(0.7);
  });

  test('each file is loaded once, however the story is scrubbed', async () => {
    const decoded = vi.spyOn(HTMLImageElement.prototype, 'decode');
    const { at } = await stageFigure({}, three);
    for (const progress of [1, 0, 0.5, 1, 0]) at({ progress, glow: progress });
    expect(decoded).toHaveBeenCalledTimes(3);
    decoded.mockRestore();
  });

  test('unlike figures keep their own poses', async () => {
    const story = await stageFigure({}, [
      { figure: LEFT },
      { figure: RIGHT, figureSpin: 0.3, figureScale: 0.5 },
    ]);
    expect(
      difference(story.at({ progress: 1e-4 }, 100), story.at({ progress: 0 }, 100)),
    ).toBeLessThan(12);
  });
});

describe('the pose', () => {
  const DOT = svg('<circle cx="1.6" cy=".5" r=".15" fill="red"/>');
  const centreOf = (picture) =>
    [redOf(picture).x, redOf(picture).y].map((at) => Math.round(at / 24) + 0);

  test.each([
    [{}, [2, 0]],
    [{ figureScale: 0.5 }, [1, 0]],
    [{ figureTurn: [180, 0, 0] }, [-2, 0]],
    [{ figureTurn: [0, 0, 90] }, [0, 2]],
    [{ figureTurn: [90, 0, 0] }, [0, 0]],
    [{ yaw: 90, pitch: 40, roll: 90, zoom: 2 }, [2, 0]],
  ])('with %j, a mark on the right is seen at %j', async (options, place) => {
    expect(centreOf((await stageFigure({ figure: DOT, ...options })).at())).toEqual(place);
  });

  test('a spin is about its own upright axis, and a change of rate makes no jump', async () => {
    const { sky, set, draw, at } = await stageFigure({ figure: DOT, figureSpin: 0.25, speed: 0 });
    expect(centreOf(at({ figureTurn: [0, 0, 90] }, 2))).toEqual([0, -2]);
    const before = at({ figureTurn: null }, 2);
    set({ figureSpin: 0.5 });
    expect(difference(draw(sky.advance(0)), before)).toBe(0);
    expect(centreOf(draw(sky.advance(1)))).toEqual([2, 0]);
    expect(sky.animator.holdMs(sky.advance(0))).toBe(0);
  });

  test('a loop closes on a spinning figure', async () => {
    const { at } = await stageFigure({ figure: DOT, figureSpin: 0.13, loop: 4 });
    expect(difference(at({}, 1), at({}, 5))).toBeLessThan(4);
    expect(difference(at({}, 1), at({}, 2))).toBeGreaterThan(100);
  });

  test('figureTurn is read as people type it', () => {
    for (const text of ['30, 0, 90', '[30 0 90]', '30deg 0 0.25turn', '30°; 0; 90°']) {
      expect(readOption('figure-turn', text)).toEqual({ figureTurn: [30, 0, 90] });
    }
    expect(() => readOption('figure-turn', '30 0')).toThrow(/\[yaw, pitch, roll\]/);
  });
});

describe.each(entries)('a field $name', ({ create }) => {
  test.each([
    ['an eased change', (field) => field.setOptions({ glow: 2 }, { duration: 50 })],
    ['another jump', (field) => field.jump({ duration: 100 })],
  ])('settles after a jump to a figure and %s at once', async (_, change) => {
    const field = create(addBox(40, 30), { count: 50 });
    const first = field.jump({ duration: 100, to: { figure: 'A' } });
    await Promise.all([first, change(field), field.finished]);
    await field.jump({ duration: 50 });
    expect(field.options.figure).toBe('A');
  });

  test('marks an element for just as long as stars stand in for it', async () => {
    const box = addHtml('<div style="width:160px;height:60px"><h1 id="title">Hi</h1></div>');
    const marked = () => expect.poll(() => box.querySelector('h1').hasAttribute('data-starry'));
    const field = create(box, { count: 300, speed: 0, figure: 'element(#title)' });
    await marked().toBe(true);
    for (const patch of [{ gather: 0 }, { count: 0 }, { figure: 'Other' }]) {
      field.setOptions(patch);
      await marked().toBe(false);
      field.setOptions({ gather: 1, count: 300, figure: 'element(#title)' });
      await marked().toBe(true);
    }
    dispatchEvent(new Event('beforeprint'));
    await marked().toBe(false);
    dispatchEvent(new Event('afterprint'));
    await marked().toBe(true);
    field.destroy();
    await marked().toBe(false);
  });
});

test('an element is not marked while the context is lost', async () => {
  const box = addHtml('<div style="width:160px;height:60px"><h1 id="title">Hi</h1></div>');
  const field = onPage.create(box, { count: 300, speed: 0, figure: 'element(#title)' });
  await expect.poll(() => box.querySelector('[data-starry]')).not.toBeNull();
  await onPage.lose();
  await becomes(field, 'lost');
  expect(box.querySelector('[data-starry]')).toBeNull();
});

test('the screen depends only on options, keyframes, progress and time', async () => {
  const look = fc.record(
    {
      figure: fc.constantFrom('', 'A', 'Bb', LEFT, RIGHT),
      gather: fc.constantFrom(0, 0.6, 1),
      gatherPath: fc.constantFrom('galaxy', 'direct', 'scatter'),
      figureSpin: fc.constantFrom(0, 0.2),
      motion: fc.constantFrom('fly', 'drift'),
      speed: fc.constantFrom(0, 2),
      count: fc.constantFrom(400, 1500),
      background: fc.constantFrom('#000', '#302', 'linear-gradient(#024, #000)'),
    },
    { requiredKeys: [] },
  );
  const story = fc.option(fc.array(look, { minLength: 2, maxLength: 4 }), { freq: 5 });
  const progress = fc.integer({ min: 0, max: 20 }).map((step) => step / 20);
  const event = fc.oneof(
    fc.record({ patch: look, duration: fc.constantFrom(0, 60, 9000) }),
    fc.record({ patch: fc.record({ progress }), duration: fc.constantFrom(0, 60, 9000) }),
    fc.record({ keyframes: story }),
  );
  const base = { ...OWN_COLORS, count: 800, pixelRatio: 1 };
  const boxes = [addBox(96, 48), addBox(96, 48)];
  const nextFrame = () => new Promise(requestAnimationFrame);
  const screenOf = async (element) => {
    const base64 = await page.screenshot({ element, save: false });
    return decode(await (await fetch(`data:image/png;base64,${base64}`)).blob());
  };

  await fc.assert(
    fc.asyncProperty(
      fc.array(event, { minLength: 3, maxLength: 6 }),
      look,
      story,
      progress,
      async (history, own, keyframes, at) => {
        const options = { ...base, ...own, progress: at };
        const used = onPage.create(boxes[0], base);
        const set = {};
        for (const { patch, duration, keyframes: list } of history) {
          if (patch) used.setOptions(patch, { duration });
          else used.setKeyframes(list);
          for (const name in patch) set[name] = null;
          await nextFrame();
        }
        used.setOptions({ ...set, ...options, paused: true });
        const fresh = onPage.create(boxes[1], { ...options, paused: true });
        for (const field of [used, fresh]) field.setKeyframes(keyframes);
        for (const field of [used, fresh]) field.seek(7);
        // The screens are compared once every file has loaded and been drawn.
        await Promise.all(
          [LEFT, RIGHT].map((figure) => loadImage(readUrl(figure), new AbortController().signal)),
        );
        await expect
          .poll(async () => difference(await screenOf(boxes[0]), await screenOf(boxes[1])))

          // The browser dithers a gradient by its place on the page.
          .toBeLessThanOrEqual(1);
        expect(measure(await screenOf(boxes[0]), undefined, 2).light).toBeGreaterThan(5);
        for (const field of [used, fresh]) field.destroy();
      },
    ),
    { seed: 28, numRuns: 12, endOnFailure: true },
  );
});
