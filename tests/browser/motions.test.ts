import { describe, expect, test } from 'vitest';
import { DAY, distance, makeSky, unevenness, worst } from '../support/sky.js';

const shifts = (before, after) =>
  before.map((star, at) => ({
    x: after[at].x - star.x,
    y: after[at].y - star.y,
    z: star.world[2],
    star,
  }));
const length = ({ x, y }) => Math.hypot(x, y);

describe('radial', () => {
  test.each([0, 30 * DAY])(
    'after %i s each star runs straight out at its own constant speed',
    (start) => {
      const sky = makeSky(1280, 720);
      const options = { preset: 'radial', count: 2000, origin: [0.25, 0.5] };
      const [a, b, c] = [0, 0.1, 0.2].map((seconds) => sky.trace(options, start + seconds));
      const out = (star) => distance(star, { x: 320, y: 360 });
      const runs = a
        .map((star, at) => [star, b[at], c[at]])
        .filter(([p, q, r]) => out(p) < out(q) && out(q) < out(r));
      expect(runs.length).toBeGreaterThan(1700);
      expect(worst(runs.map(([p, q, r]) => distance(p, q) - distance(q, r)))).toBeLessThan(0.1);
      expect(worst(runs.map(([p, , r]) => out(r) - out(p) - distance(p, r)))).toBeLessThan(0.1);
      const speeds = runs.map(([p, q]) => distance(p, q));
      expect(Math.max(...speeds) / Math.min(...speeds)).toBeGreaterThan(5);
    },
  );
});

describe('drift', () => {
  const drift = { preset: 'classic', motion: 'drift', depth: 4, count: 3000, direction: 90 };

  test.each([0, 30 * DAY])(
    'after %i s one step moves rows at 1, 1.965 and 3.34 by 167, 85 and 50 px',
    (start) => {
      // The inverse of the shader's mapping from a stored depth to a distance.
      const stored = (away) => Math.floor(((away - 1) / 3) ** (2 / 3) * 65536);
      const stars = new Uint32Array(
        [1, 1.965, 3.34].flatMap((away) => [0x8000_1000, stored(away)]),
      );
      const sky = makeSky(1000, 400);
      const [before, after] = [start, start + 167 / 200].map((seconds) =>
        sky.trace(drift, seconds, { stars }),
      );
      shifts(before, after).forEach(({ x, y }, row) => {
        expect(Math.abs(((x + 1010) % 1010) - [167, 85, 50][row])).toBeLessThan(0.1);
        expect(y).toBeCloseTo(0, 2);
      });
    },
  );

  test.each([0, 90, 180, 270, 33])(
    'direction %i shifts every star that way, by 1 / z',
    (direction) => {
      const sky = makeSky(900, 500);
      const [before, after] = [4, 4.05].map((seconds) =>
        sky.trace({ ...drift, direction }, seconds),
      );
      const unwrapped = shifts(before, after).filter((shift) => length(shift) < 200);
      const angle = (direction * Math.PI) / 180;
      const expected = (z) => ({ x: (2.5 * Math.sin(angle)) / z, y: (-2.5 * Math.cos(angle)) / z });
      expect(unwrapped.length).toBeGreaterThan(2900);
      expect(worst(unwrapped.map((shift) => distance(shift, expected(shift.z))))).toBeLessThan(0.1);
      expect(after.filter((star) => star.onScreen).length).toBeGreaterThan(2880);
    },
  );

  test('flakes sway across their fall, each in its own way', () => {
    const sky = makeSky();
    const at = (sway, seconds) =>
      sky.trace({ preset: 'snow', count: 500, direction: 180, sway }, seconds);
    const [early, late] = [1, 2].map((seconds) => shifts(at(0, seconds), at(1, seconds)));
    const leftward = early.filter(({ x }) => x < 0).length;
    expect(Math.abs(leftward - 250)).toBeLessThan(60);
    expect(early.filter(({ x }, star) => Math.abs(x - late[star].x) > 1).length).toBeGreaterThan(
      350,
    );
    expect(worst(early.map(({ y }) => y))).toBeLessThan(0.01);
  });
});

describe('parallax', () => {
  const base = { preset: 'classic', count: 60_000, depth: 10 };

  test.each(['fly', 'radial', 'drift'])(
    'the pointer shifts %s by 1 / z, against the pointer',
    (motion) => {
      const sky = makeSky(1000, 500);
      const at = (pointer) =>
        sky.trace({ ...base, count: 2000, motion, pointer: 1 }, 3, { pointer });
      const moved = shifts(at([0, 0]), at([1, 0])).filter(
        (shift) => shift.star.onScreen && length(shift) < 500,
      );
      expect(moved.length).toBeGreaterThan(1700);
      expect(worst(moved.map(({ x, z }) => x * z + 10.1))).toBeLessThan(0.1);
    },
  );

  test.each([
    ['fly', [0.5, 0.5]],
    ['fly', [0, 1]],
    ['drift', [0.5, 0.5]],
  ])('the pointer never bares an edge of %s with origin %j', (motion, origin) => {
    const stars = makeSky().trace({ ...base, count: 150_000, motion, origin, pointer: 5 }, 3, {
      pointer: [1, -1],
    });
    expect(unevenness(stars, 640, 360)).toBeLessThan(0.12);
  });

  test('the pointer never bares an edge of radial', () => {
    const sky = makeSky();
    const atEdge = (pointer) =>
      sky
        .trace({ ...base, motion: 'radial', pointer: 5 }, 3, { pointer })
        .filter((star) => star.onScreen && star.x > 630).length;
    expect(atEdge([1, 0])).toBeGreaterThan(0.7 * atEdge([0, 0]));
  });

  test.each(['fly', 'drift'])(
    'scrolling lifts %s by 1 / z, however far down the page',
    (motion) => {
      const sky = makeSky();
      const [before, after] = [50_000, 50_020].map((scroll) =>
        sky.trace({ ...base, count: 100_000, motion, scroll: 1 }, 3, { scroll }),
      );
      const moved = shifts(before, after).filter(
        (shift) => shift.star.onScreen && length(shift) < 100,
      );
      expect(moved.length).toBeGreaterThan(60_000);
      expect(worst(moved.map(({ x, y, z }) => Math.hypot(x, y + 2 / z)))).toBeLessThan(0.1);
      expect(unevenness(after, 640, 360)).toBeLessThan(0.12);
    },
  );

  test('scrolling drives radial along its runs', () => {
    const sky = makeSky();
    const [before, after] = [0, 20].map((scroll) =>
      sky.trace({ ...base, count: 1000, motion: 'radial', scroll: 1 }, 3, { scroll }),
    );
    const out = (star) => distance(star, { x: 320, y: 180 });
    expect(after.filter((star, at) => out(star) > out(before[at]) + 0.2).length).toBeGreaterThan(
      950,
    );
  });
});

describe('streaks', () => {
  test.each([
    ['fly', 1],
    ['fly', -1],
    ['radial', 1],
    ['drift', 1],
  ])('in %s at speed %i, run from the star back to where it was', (motion, speed) => {
    const sky = makeSky(1280, 720);
    const options = { preset: 'classic', count: 1000, motion, speed };
    const streaks = sky.trace({ ...options, trail: 1 }, 5);
    const [now, earlier] = [5, 4.9].map((seconds) => sky.trace(options, seconds));
    const right = streaks.filter(
      (streak, at) =>
        distance(streak, now[at]) < 0.1 &&
        distance({ x: streak.tailX, y: streak.tailY }, earlier[at]) < 0.1,
    );
    // The rest restarted or wrapped within the streak's time.
    expect(right.length).toBeGreaterThan(950);
  });
});
