import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addBox, addHtml, becomes, entries, onPage } from '../support/fields.js';
import { setReducedMotion, ticks } from '../support/fields.js';
import { difference, measure, pictureOf, readPicture } from '../support/pictures.js';
import { createRenderer } from '../../src/entries/renderer.js';
import { makeContext } from '../support/sky.js';
import { probe } from '../support/probe.js';
import { blobsIn, find, isBlue, isRed, makeStage, square } from './sprites-support.js';

const LAYER = { count: 0, layer: 'front' };
const LONG = { duration: 60_000, gravity: 0 };
/** Pieces that stay where they start. */
const STILL = { ...LONG, speed: 0, colors: 'red', sprites: 'confetti' };

/** The middle of a 20 px cell, in a grid that is 16 wide. */
const cellAt = (number) => [10 + 20 * (number % 16), 10 + 20 * Math.floor(number / 16)];

async function flown(settings, steps, options) {
  const field = await makeStage(240, 240)({ count: 0, ...options });
  void field.sky.methods.burst(settings);
  for (const step of steps) field.sky.advance(step);
  return field.after(0);
}

describe('the flight', () => {
  test('with no argument, stars go up from below the middle, and then fall', async () => {
    const [start, top, late] = await Promise.all(
      [0, 0.8, 2].map(async (seconds) => measure(await flown(undefined, [seconds]))),
    );
    expect(start.x).toBeCloseTo(120, -1);
    expect(start.y).toBeGreaterThan(150);
    expect(top.y).toBeLessThan(start.y - 50);
    expect(top.spread).toBeGreaterThan(30);
    expect(late.y).toBeGreaterThan(top.y + 30);
  });

  test('is the same at any frame rate', async () => {
    const [slow, fast] = [await flown({}, [0.5, 0.5]), await flown({}, Array(128).fill(1 / 128))];
    expect(find(slow).area).toBeGreaterThan(1000);
    expect(difference(slow, fast)).toBeLessThanOrEqual(1);
  });

  test('follows direction, spread, speed and gravity', async () => {
    const base = { at: [120, 120], direction: 90, spread: 0, speed: 0.5, gravity: 0 };
    const after = async (more) => find(await flown({ ...base, ...more }, [1]));
    const plain = await after({});
    expect(plain.x).toBeGreaterThan(150);
    expect(plain.y).toBeCloseTo(120, -1);
    expect((await after({ direction: 270 })).x).toBeLessThan(90);
    expect((await after({ spread: 90 })).height).toBeGreaterThan(3 * plain.height);
    expect((await after({ speed: 0.2 })).width).toBeLessThan(0.7 * plain.width);
    expect((await after({ gravity: -1 })).y).toBeLessThan(100);
  });

  test("takes the field's sprites and colours, unless it has its own", async () => {
    const field = { sprites: '"I"', colors: 'blue' };
    const own = await flown({}, [1], field);
    const given = await flown(field, [1], { size: 15 });
    expect(find(own).area / find(given).area).toBeCloseTo(1, 1);
    expect(find(own, isBlue).area).toBeGreaterThan(300);
    expect(find(await flown({ colors: ['red'] }, [1], field), isRed).area).toBeGreaterThan(300);
  });

  test('a cannon of one piece at a time gives each its whole life, in a few draws', async () => {
    const field = await makeStage(320, 300)({ count: 0 });
    const ended = [];
    for (let shot = 0; shot < 240; shot++) {
      const piece = { ...STILL, count: 1, sprites: 'star', at: cellAt(shot), duration: 6000 };
      void field.sky.methods.burst(piece).then(() => ended.push(shot));
      field.sky.advance(1 / 120);
    }
    field.after(0.2);
    const { draws } = probe.counts();
    expect(blobsIn(field.after(0), (r) => r > 0)).toBeGreaterThan(225);
    expect(probe.counts().draws - draws).toBeLessThan(20);

    field.after(3.79);
    await ticks(1);
    expect(ended).toEqual([]);
    field.after(1.005);
    await ticks(1);
    expect(ended).toEqual([...Array(120).keys()]);
    expect(find(field.after(1), (r) => r > 0).area).toBe(0);
    await expect.poll(() => ended.length).toBe(240);
  });

  test('bursts of one piece use the whole list', async () => {
    const field = await makeStage(320, 20)({ count: 0, sprites: [square('red'), square('blue')] });
    for (let shot = 0; shot < 16; shot++) {
      void field.sky.methods.burst({ ...LONG, speed: 0, count: 1, at: cellAt(shot) });
    }
    const picture = field.after(0.2);
    expect(Math.min(blobsIn(picture, isRed), blobsIn(picture, isBlue))).toBeGreaterThan(5);
  });

  test("any number of lists can be in the air, beside the field's own", async () => {
    const open = makeStage(320, 40);
    const field = await open({ count: 12, sprites: 'petal', colors: 'blue', size: 4, speed: 0 });
    for (let shot = 0; shot < 32; shot++) {
      void field.sky.methods.burst({ ...STILL, count: 9, sprites: `"${shot}"`, at: cellAt(shot) });
    }
    const picture = field.after(0.2);
    for (let shot = 0; shot < 32; shot++) {
      const [x, y] = cellAt(shot);
      expect(measure(picture, [x - 5, y - 5, x + 5, y + 5], 0).light).toBeGreaterThan(10);
    }
    expect(find(picture, isBlue).area).toBeGreaterThan(20);
  });

  test('waits for its picture, so that its launch is seen', async () => {
    const field = await makeStage(120, 120)({ count: 0 });
    void field.sky.methods.burst({ at: [60, 100], sprites: square('red'), duration: 1000 });
    expect(find(field.after(1.5), isRed).area).toBe(0);
    await field.sky.ready();
    expect(find(field.after(0), isRed).y).toBeCloseTo(100, -1);
  });

  test('depends on what was asked and on time, and on no earlier burst or size', async () => {
    const open = makeStage(120, 120);
    const design = { preset: 'confetti', count: 10, size: 3, depth: 2 };
    const burstAfterSeek = (field) => {
      field.at(0);
      void field.sky.methods.burst();
      return field.after(0.5);
    };
    const expected = burstAfterSeek(await open(design));
    const used = await open({ ...design, size: 60 });
    void used.sky.methods.burst();
    used.after(0.1);
    used.sky.controls.setOptions({ size: 3 }, { seconds: 0 });
    expect(difference(burstAfterSeek(used), expected)).toBe(0);
  });

  test('a large one uploads nothing, and is one draw', async () => {
    const field = await makeStage(32, 32)({ count: 0 });
    void field.sky.methods.burst({ duration: 50 });
    field.after(0);
    const before = probe.counts();
    void field.sky.methods.burst({ count: 100_000, at: [-900, -900] });
    field.after(0.1);
    expect(probe.counts()).toMatchObject({ uploads: before.uploads, draws: before.draws + 1 });
  });
});

describe.each(entries)('$name', ({ create, counts, lose }) => {
  const inFlight = async (field) => {
    const done = field.burst(STILL);
    await expect.poll(async () => find(await pictureOf(field), isRed).area).toBeGreaterThan(20);
    return { done };
  };

  test('a layer with no stars costs nothing between bursts', async () => {
    const field = create(addBox(), LAYER);
    await becomes(field, 'idle');
    const { draws } = await counts();
    await field.burst({ duration: 400 });
    expect((await counts()).draws).toBeGreaterThan(draws);
    await becomes(field, 'idle');
    // The last frame may still be on its way to the canvas.
    await expect
      .poll(async () => {
        const before = JSON.stringify(await counts());
        await ticks(10);
        return JSON.stringify(await counts()) === before;
      })
      .toBe(true);
    expect(find(await pictureOf(field), (_r, _g, _b, alpha) => alpha > 0).area).toBe(0);
  });

  test.each([
    ['destroy()', (field) => field.destroy()],
    ['pause()', (field) => field.pause()],
    ['a lost context', () => lose()],
  ])('the promise resolves on %s, and so does that of a later burst', async (_, stop) => {
    const field = create(addBox(), LAYER);
    const { done } = await inFlight(field);
    await stop(field);
    expect(await Promise.all([done, field.burst(LONG)])).toEqual([undefined, undefined]);
  });

  test('a pause holds the pieces still, and they fly on after it', async () => {
    const field = create(addBox(), LAYER);
    void field.burst({ ...STILL, at: [100, 60], speed: 0.3, spread: 360 });
    await expect.poll(async () => find(await pictureOf(field), isRed).width).toBeGreaterThan(30);
    field.pause();
    const held = await pictureOf(field);
    expect(find(held, isRed).width).toBeGreaterThan(30);
    await field.burst({ ...STILL, colors: 'blue' });
    await ticks(5);
    expect(difference(await pictureOf(field), held)).toBe(0);

    field.play();
    await expect.poll(async () => difference(await pictureOf(field), held)).toBeGreaterThan(100);
    expect(find(await pictureOf(field), isRed).width).toBeGreaterThan(30);
  });

  test('under reduced motion nothing flies, and it resolves', async () => {
    await setReducedMotion(true);
    const field = create(addBox(), { count: 0 });
    await field.burst(STILL);
    expect(find(await pictureOf(field), isRed).area).toBe(0);
  });
});

test("a field's first burst is seen from its launch, however slow its first draw is", async () => {
  const field = onPage.create(addBox(), LAYER);
  await becomes(field, 'idle');
  const GL = WebGL2RenderingContext.prototype;
  const { uniform3fv } = GL;
  const ages = [];
  const spy = vi.spyOn(GL, 'uniform3fv').mockImplementation(function (location, values) {
    uniform3fv.call(this, location, values);
    // The burst's age comes just before its length in seconds.
    if (values[1] !== LONG.duration / 1000) return;
    ages.push(values[0]);
    // A driver may build its pipeline at a program's first draw.
    const busyUntil = performance.now() + (ages.length === 1 ? 300 : 0);
    while (performance.now() < busyUntil);
  });
  onTestFinished(() => spy.mockRestore());
  void field.burst(LONG);
  await expect.poll(() => ages.some((age) => age > 0)).toBe(true);
  expect(ages.find((age) => age > 0)).toBeLessThan(0.1);
});

describe('where it starts', () => {
  const addPanel = () =>
    addHtml(
      '<div style="position:relative;margin:30px 50px;width:200px;height:120px"><button style="position:absolute;left:130px;top:20px;width:40px;height:20px"></button></div>',
    );
  const pointIn = (panel, x, y) => {
    const box = panel.getBoundingClientRect();
    return { clientX: box.x + x, clientY: box.y + y, bubbles: true };
  };
  const isNear = (field, x, y) =>
    expect
      .poll(async () => {
        const found = measure(await pictureOf(field), undefined, 0);
        return Math.hypot(found.x - x, found.y - y);
      })
      .toBeLessThan(12);
  const BLACK = { count: 0, background: '#000' };

  test.each([
    ['a place', () => [40, 80], 40, 80],
    ['an element', (panel) => panel.querySelector('button'), 150, 30],
    ['an event', (panel) => new PointerEvent('pointerdown', pointIn(panel, 60, 40)), 60, 40],
  ])('%s', async (_, at, x, y) => {
    const panel = addPanel();
    const field = onPage.create(panel, BLACK);
    void field.burst({ ...STILL, at: at(panel) });
    await isNear(field, x, y);
  });

  test('a click from the keyboard starts at its button', async () => {
    const panel = addPanel();
    const field = onPage.create(panel, BLACK);
    const button = panel.querySelector('button');
    button.onclick = (event) => void field.burst({ ...STILL, at: event });
    button.click();
    await isNear(field, 150, 30);
  });

  test("press: 'burst' starts one at a press, and not when a finger goes on to scroll", async () => {
    const panel = addPanel();
    const field = onPage.create(panel, BLACK);
    const press = (more) =>
      panel.dispatchEvent(new PointerEvent('pointerdown', { ...pointIn(panel, 60, 50), ...more }));
    await becomes(field, 'idle');
    press();
    field.setOptions({ press: 'burst' });
    press({ pointerType: 'touch' });
    press({ button: 2 });
    expect(field.state).toBe('idle');
    press();
    await isNear(field, 60, 50);
  });
});

test.each([
  [{ cuont: 5 }, 'Did you mean "count"?'],
  [{ count: 2e6 }, 'count must be a number from 0 to 1,000,000; got 2000000.'],
  [{ duration: '3s' }, 'duration must be a number'],
  [{ at: [1, NaN] }, 'at must be [x, y], an element or a pointer event; got [1, NaN].'],
  [{ at: '#button' }, 'at must be [x, y]'],
  [{ colors: ['red', 'nope'] }, '"nope"'],
  [{ sprites: 'confeti' }, 'Did you mean "confetti"?'],
])('%j is refused', (settings, message) => {
  expect(() => onPage.create(addBox(), LAYER).burst(settings)).toThrow(message);
});

test('with no page, an element is refused', async () => {
  const { sky } = await makeStage(8, 8)({});
  expect(() => sky.methods.burst({ at: document.body })).toThrow('needs a page');
});

test("in a host's context, a pause holds the pieces still", () => {
  const gl = makeContext(64, 64);
  const renderer = createRenderer(gl, { count: 0, background: '#000' });
  onTestFinished(() => renderer.destroy());
  const pictureAt = (seconds) => {
    renderer.render(seconds);
    return readPicture(gl);
  };
  pictureAt(0);
  void renderer.burst({ colors: 'red' });
  const flying = pictureAt(0.1);
  renderer.setOptions({ paused: true });
  expect(find(flying, isRed).area).toBeGreaterThan(100);
  for (const seconds of [0.2, 0.3]) expect(difference(pictureAt(seconds), flying)).toBe(0);
});

test("in a host's context, the promise resolves when that is lost", async () => {
  const gl = makeContext(32, 32);
  const renderer = createRenderer(gl, { count: 0 });
  const first = renderer.burst(LONG);
  renderer.render(0);
  gl.getExtension('WEBGL_lose_context').loseContext();
  expect(await first).toBeUndefined();
  const second = renderer.burst(LONG);
  renderer.render(0.1);
  expect(await second).toBeUndefined();
  renderer.destroy();
});
