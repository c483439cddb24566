import { expect, test, vi } from 'vitest';
import { addBox, becomes, drawn, entries } from '../support/fields.js';
import { difference, measure, pictureOf } from '../support/pictures.js';
import { probe } from '../support/probe.js';
import { makeSky } from '../support/sky.js';

const GAS = { preset: 'nebula', count: 0, background: '#000' };
const change = (a, b) =>
  a.data.reduce((total, level, at) => total + Math.abs(level - b.data[at]), 0) / a.data.length;

test('the gas moves slowly, faster with more flow, and not at all at 0', () => {
  const sky = makeSky(240, 135);
  const moved = (flow, seconds) =>
    change(sky.draw({ ...GAS, flow }, 3), sky.draw({ ...GAS, flow }, 3 + seconds));
  expect(moved(0, 4)).toBe(0);
  expect(moved(undefined, 4)).toBeGreaterThan(2);
  expect(moved(1, 1 / 30)).toBeLessThan(0.5);
  expect(moved(1, 0.5)).toBeGreaterThan(1.5 * moved(0.5, 0.5));
});

test('flow keeps the light of the still picture, and starts from it without a jump', () => {
  const sky = makeSky(240, 135);
  const still = sky.draw({ ...GAS, flow: 0 }, 0);
  expect(difference(sky.draw({ ...GAS, flow: 1e-4 }, 5), still)).toBeLessThanOrEqual(2);
  for (const seconds of [0, 5, 10]) {
    const { light } = measure(sky.draw({ ...GAS, flow: 1 }, seconds));
    expect(light / measure(still).light).toBeCloseTo(1, 1);
  }
});

test('the dust takes its own course, so it covers and uncovers the gas', () => {
  // Moving the whole picture as one sheet could only give each pixel a level from close by.
  const sky = makeSky(320, 180);
  const [still, { data, width }] = [0, 1].map((flow) => sky.draw({ ...GAS, flow }, 5));
  const reach = 5;
  const red = (picture, x, y) => picture[4 * (y * width + x)];
  let newLevels = 0;
  for (let y = reach; y < 180 - reach; y++) {
    for (let x = reach; x < width - reach; x++) {
      const near = Array.from({ length: (2 * reach + 1) ** 2 }, (_, at) =>
        red(still.data, x + (at % 11) - reach, y + Math.floor(at / 11) - reach),
      );
      const level = red(data, x, y);
      if (level > Math.max(...near) + 4 || level < Math.min(...near) - 4) newLevels++;
    }
  }
  expect(newLevels).toBeGreaterThan(100);
});

test('the Milky Way does not flow', () => {
  const sky = makeSky(160, 90);
  const options = { ...GAS, galaxy: 1, nebula: 0, flow: 1 };
  expect(difference(sky.draw(options, 0), sky.draw(options, 5))).toBe(0);
});

test.each([4, 40])('it closes in a loop of %d s, at its usual speed', (loop) => {
  const sky = makeSky(240, 135);
  const at = (seconds, options = { loop }) => sky.draw({ ...GAS, flow: 1, ...options }, seconds);
  expect(difference(at(0), at(loop))).toBe(0);
  expect(difference(at(0), at(0.4 * loop))).toBeGreaterThan(20);
  const overSeam = change(at(loop - 0.1), at(loop + 0.1));
  expect(overSeam / change(at(-0.1, {}), at(0.1, {}))).toBeCloseTo(1, 0.3);
});

test('a frame is one draw, with no bake and no allocation, even when flow changes', () => {
  const sky = makeSky(160, 90);
  sky.draw(GAS, 0);
  const allocate = vi.spyOn(sky.gl, 'texStorage2D');
  const before = probe.counts().draws;
  for (const flow of [0.5, 1, 0]) sky.draw({ ...GAS, flow }, 1 + flow);
  expect(probe.counts().draws - before).toBe(3);
  expect(allocate).not.toHaveBeenCalled();
});

test('center moves the heart aside', () => {
  const sky = makeSky(240, 136);
  const [middle, aside] = [0.5, 0.75].map((x) => sky.draw({ ...GAS, center: [x, 0.5] }, 0));
  const heart = measure(middle, [0, 0, 180, 136]);
  const moved = measure(aside, [60, 0, 240, 136]);
  expect(moved.light / heart.light).toBeCloseTo(1, 2);
  expect(moved.x - heart.x).toBeCloseTo(60, 0);
});

test.each(entries)('flow alone keeps a field running $name', async ({ create }) => {
  const field = create(addBox(), { preset: 'nebula', count: 10, speed: 0, flow: 1 });
  await drawn(field);
  const first = await pictureOf(field);
  await expect.poll(async () => difference(await pictureOf(field), first)).toBeGreaterThan(10);
  field.setOptions({ flow: 0 });
  await becomes(field, 'idle');
});
