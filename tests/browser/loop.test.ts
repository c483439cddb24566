import { expect, test } from 'vitest';
import { optionTable } from '../../src/options/table.js';
import { difference, measure } from '../support/pictures.js';
import { probe } from '../support/probe.js';
import { makeSky } from '../support/sky.js';

const change = (a, b) =>
  a.data.reduce((total, level, at) => total + Math.abs(level - b.data[at]), 0);
const designs = [
  ...optionTable.preset.choices.map((preset, at) => ({ preset, loop: at % 2 ? 2 : 10 })),
  { twinkle: 1, sway: 2, meteors: 120, loop: 3.3 },
  // The planetarium is at rest, so it is set moving.
].map((design) => (design.preset === 'planetarium' ? { ...design, speed: 0.3 } : design));

test.each(designs)('%j repeats, and the step over its seam is like any other', (design) => {
  const sky = makeSky(200, 120);
  const at = (loops, seconds = 0) =>
    sky.draw({ count: 2500, ...design }, loops * design.loop + seconds);
  expect(difference(at(0), at(1))).toBe(0);
  expect(difference(at(0.25), at(1000.25))).toBeLessThanOrEqual(1);
  expect(difference(at(0), at(0.5))).toBeGreaterThan(20);

  const [seam, ...others] = [1, 0.97, 1.03].map((loops) =>
    change(at(loops, -1 / 120), at(loops, 1 / 120)),
  );
  expect(seam).toBeLessThan(1.4 * Math.max(...others));
  expect(seam).toBeGreaterThan(0.6 * Math.min(...others));
});

test('a loop keeps the light of the sky, with no dip and no doubled stars', () => {
  const sky = makeSky(400, 300);
  const dots = { preset: 'classic', count: 6000, size: 2, brightness: 0.4 };
  const plain = measure(sky.draw(dots, 1)).light;
  for (const seconds of [0, 0.3, 2, 3.9]) {
    expect(measure(sky.draw({ ...dots, loop: 4 }, seconds)).light / plain).toBeCloseTo(1, 1);
  }
});

test('while it is off, the stars are drawn once', () => {
  const sky = makeSky(64, 64);
  const [off, on] = [0, 5].map((loop) => {
    const before = probe.counts().draws;
    sky.draw({ preset: 'classic', count: 100, loop }, 1);
    return probe.counts().draws - before;
  });
  expect([off, on]).toEqual([1, 2]);
});
