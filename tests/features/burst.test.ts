import { describe, expect, test } from 'vitest';
import { addBox, addHtml, becomes, entries, onPage } from '../support/fields.js';
import { setReducedMotion, sleep } from '../support/fields.js';
import { difference, measure, pictureOf } from '../support/pictures.js';
import { createRenderer } from '../../src/entries/renderer.js';
import { makeContext } from '../support/sky.js';
import { probe } from '../support/probe.js';
import { find, isBlue, isRed, makeStage } from './sprites-support.js';

const LAYER = { count: 0, layer: 'front' };
const LONG = { duration: 60_000, gravity: 0 };
/** Pieces that stay where they start. */
const STILL = { ...LONG, speed: 0, colors: 'red', sprites: 'confetti' };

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

  test('ends after its duration, and the oldest of 33 gives way at once', async () => {
    const field = await makeStage(64, 64)({ count: 0 });
    const ended = [];
    for (let at = 0; at < 33; at++) {
      void field.sky.methods.burst({ count: 1, duration: 1000 }).then(() => ended.push(at));
    }
    field.after(0.99);
    await sleep(0);
    expect(ended).toEqual([0]);
    expect(find(field.after(0.02), (r) => r > 0).area).toBe(0);
    await expect.poll(() => ended.length).toBe(33);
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
        await sleep(300);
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

  test('under reduced motion nothing flies, and it resolves', async () => {
    await setReducedMotion(true);
    const field = create(addBox(), { count: 0 });
    await field.burst(STILL);
    expect(find(await pictureOf(field), isRed).area).toBe(0);
  });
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
