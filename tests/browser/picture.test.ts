import { describe, expect, test } from 'vitest';
import { presets } from '../../src/entries/index.js';
import { difference, measure, pixelAt, shareOfPixels } from '../support/pictures.js';
import { makeSky, worst } from '../support/sky.js';

const onBlack = { background: '#000', colors: '#fff' };
const range = (length, step) => Array.from({ length }, (_, at) => at * step);
const steps = (values) => values.slice(1).map((value, at) => value - values[at]);

describe('exposure', () => {
  test.each([1000, 300_000, 2_000_000])(
    '%i stars make a dark sky with a few brilliant ones',
    (count) => {
      const picture = makeSky(1280, 720).draw({ count }, 20);
      expect(measure(picture).mean).toBeGreaterThan(4 / 255);
      expect(measure(picture).mean).toBeLessThan(28 / 255);
      const brilliant = shareOfPixels(picture, (r, g, b) => Math.min(r, g, b) > 225);
      expect(brilliant).toBeGreaterThan(0.0002);
      expect(brilliant).toBeLessThan(0.005);
      expect(shareOfPixels(picture, (r, _, b) => r > b + 50)).toBeGreaterThan(0.0005);
      expect(shareOfPixels(picture, (r, _, b) => b > r + 50)).toBeGreaterThan(0.0005);
    },
  );

  test('warp has black between coloured streaks, and no dark frame', () => {
    const sky = makeSky();
    const pictures = range(12, 1.3).map((seconds) =>
      sky.draw({ preset: 'warp', count: 100_000 }, seconds),
    );
    expect(shareOfPixels(pictures[0], (r, g, b) => Math.max(r, g, b) < 20)).toBeGreaterThan(0.6);
    expect(shareOfPixels(pictures[0], (r, _, b) => Math.abs(r - b) > 40)).toBeGreaterThan(0.02);
    const mean = (box) =>
      pictures.reduce((total, picture) => total + measure(picture, box).mean, 0);
    expect(mean([0, 0, 4, 360]) / mean([60, 0, 100, 360])).toBeGreaterThan(0.8);
    expect(mean([0, 356, 640, 360]) / mean([0, 300, 640, 320])).toBeGreaterThan(0.8);
  });

  test.each(Object.keys(presets))(
    '%s draws, moves, and is valid over a transparent page',
    (preset) => {
      const sky = makeSky(320, 200);
      const count = presets[preset].sprites ? 100 : 600;
      // The planetarium is at rest, so it is set moving.
      const speed = preset === 'planetarium' ? 0.3 : null;
      const options = { preset, count, speed, background: 'transparent' };
      const picture = sky.draw(options, 3);
      expect(measure(picture).light).toBeGreaterThan(100);
      expect(difference(picture, sky.draw(options, 6))).toBeGreaterThan(50);
      expect(shareOfPixels(picture, (r, g, b, a) => Math.max(r, g, b) > a + 1)).toBe(0);
      expect(shareOfPixels(picture, (_, __, ___, a) => a < 128)).toBeGreaterThan(0.6);
    },
  );
});

describe('one star', () => {
  /** A star that drifts one pixel a second. */
  function creeping(sky, options) {
    const base = { motion: 'drift', count: 1, direction: 60, depth: 2, ...onBlack, ...options };
    return { ...base, speed: sky.trace(base, 0)[0].world[2] / 100 };
  }

  test.each([
    ['points', 1, { shape: 'dot', brightness: 0.4 }],
    ['points', 1.25, { shape: 'dot', brightness: 0.4 }],
    ['quads', 1, { shape: 'dot', brightness: 0.4 }],
    ['points', 1, { brightness: 0.01 }],
    ['points', 2, { brightness: 0.04 }],
  ])('as %s at ratio %d with %j, its light is steady in 0.1 px steps', (path, pixelRatio, look) => {
    const sky = makeSky(400, 400, { path, pixelRatio });
    const options = creeping(sky, look);
    const lights = range(20, 0.1).map((seconds) => measure(sky.draw(options, seconds)).light);
    expect(Math.min(...lights)).toBeGreaterThan(0.2);
    expect(Math.max(...lights) / Math.min(...lights)).toBeLessThan(1.04);
  });

  test.each([{ shape: 'dot', size: 5 }, { shape: 'dot', size: 20 }, {}])(
    '%j looks alike at any pixel ratio',
    (look) => {
      const [first, ...others] = [1, 1.25, 2].map((pixelRatio) => {
        const { light, spread } = measure(
          makeSky(400, 400, { pixelRatio }).draw(
            { motion: 'drift', count: 1, ...onBlack, ...look },
            0,
          ),
        );
        return { light: light / pixelRatio ** 2, spread: spread / pixelRatio };
      });
      for (const other of others) {
        expect(other.light / first.light).toBeCloseTo(1, 1);
        expect(other.spread / first.spread).toBeCloseTo(1, 1);
      }
    },
  );

  test('a streak tapers from its head', () => {
    const sky = makeSky(800, 200);
    const options = {
      shape: 'dot',
      size: 6,
      motion: 'drift',
      count: 1,
      direction: 90,
      depth: 2,
      trail: 5,
      speed: 1,
      ...onBlack,
    };
    const seconds = range(20, 0.5).find((time) => sky.trace(options, time)[0].x > 200);
    const [{ x, tailX }] = sky.trace(options, seconds);
    const picture = sky.draw(options, seconds);
    const [head, middle, tail] = [0.1, 0.5, 0.9].map((along) => {
      const column = Math.round(x + (tailX - x) * along);
      return measure(picture, [column, 0, column + 1, 200]).light;
    });
    expect(head).toBeGreaterThan(1.4 * middle);
    expect(middle).toBeGreaterThan(2 * tail);
    expect(tail).toBeGreaterThan(0);
  });

  test.each([0, 90, 180, 270])(
    'a large one drifts over the edge at %i° with no pop',
    (direction) => {
      const sky = makeSky(100, 100);
      for (const trail of [0, 10]) {
        const options = creeping(sky, { shape: 'dot', size: 30, direction, trail });
        const fast = { ...options, speed: 30 * options.speed };
        const lights = range(105, 1 / 30).map((seconds) => measure(sky.draw(fast, seconds)).light);
        expect(worst(steps(lights)) / Math.max(...lights)).toBeLessThan(0.1);
      }
    },
  );

  test.each([
    ['fly', 0],
    ['fly', 3],
    ['radial', 0],
  ])('a large one in %s with trail %i slides out by each edge', (motion, trail) => {
    const sky = makeSky(160, 160);
    const options = {
      motion,
      trail,
      shape: 'dot',
      size: 24,
      count: 1,
      speed: 1,
      seed: 3,
      ...onBlack,
    };
    const edges = new Set();
    let [before] = sky.trace(options, 0);
    for (let seconds = 0.5; edges.size < 4; seconds += 0.5) {
      expect(seconds).toBeLessThan(200);
      const [now] = sky.trace(options, seconds);
      const out = (star) => Math.max(Math.abs(star.x - 80), Math.abs(star.y - 80));
      const [across, down] = [before.x - 80, before.y - 80];
      const edge =
        Math.abs(across) > Math.abs(down) ? `x${Math.sign(across)}` : `y${Math.sign(down)}`;
      if (out(now) < out(before) && !edges.has(edge)) {
        edges.add(edge);
        const around = [before.x - 25, before.y - 25, before.x + 25, before.y + 25];
        const lights = range(120, 0.01).map(
          (later) => measure(sky.draw(options, seconds - 0.5 + later), around).light,
        );
        // Only falls count: the next life may begin nearby.
        expect(-Math.min(...steps(lights)) / lights[0]).toBeLessThan(0.15);
      }
      before = now;
    }
  });
});

describe('colour and light', () => {
  const dots = { preset: 'classic', count: 400, size: 6 };

  test('stars take the listed colours, in even shares', () => {
    const picture = makeSky().draw(
      { ...dots, colors: 'red, rgb(0 255 0), oklch(45.2% 0.313 264.1)' },
      1,
    );
    const lights = [0, 1, 2].map((channel) => measure(picture, undefined, channel).light);
    expect(Math.max(...lights) / Math.min(...lights)).toBeLessThan(1.4);
    expect(
      shareOfPixels(picture, (...rgb) => rgb.slice(0, 3).filter((value) => value > 60).length > 1),
    ).toBeLessThan(0.001);
  });

  test.each([1, 2.5, 5])(
    'the shortcut for dots that are all alike gives the same picture at size %d',
    (size) => {
      const sky = makeSky();
      const options = { ...dots, size, depth: 2, colors: 'rgb(255 200 0 / 70%)' };
      // The faintest twinkle takes the general program.
      expect(
        difference(sky.draw(options, 1), sky.draw({ ...options, twinkle: 1e-9 }, 1)),
      ).toBeLessThanOrEqual(1);
    },
  );

  test('dark stars show on a light background', () => {
    const picture = makeSky().draw({ count: 2000, colors: 'black', background: 'white' }, 1);
    expect(shareOfPixels(picture, (r) => r < 60)).toBeGreaterThan(0.0005);
  });

  test.each([
    ['transparent', [0, 0, 0, 0]],
    ['rgba(255, 0, 0, 0.4)', [102, 0, 0, 102]],
    ['navy', [0, 0, 128, 255]],
  ])('background %s is premultiplied', (background, expected) => {
    expect(pixelAt(makeSky().draw({ count: 0, background }, 0), 5, 5)).toEqual(expected);
  });

  test('twinkle changes each star, and not the whole screen', () => {
    const sky = makeSky();
    const pictures = range(12, 0.2).map((seconds) =>
      sky.draw({ ...dots, count: 1500, brightness: 0.5, speed: 0, twinkle: 1 }, seconds),
    );
    const lights = pictures.map((picture) => measure(picture).light);
    expect(Math.max(...lights) / Math.min(...lights)).toBeLessThan(1.06);
    expect(difference(pictures[0], pictures[3])).toBeGreaterThan(100);
  });

  test('stars fade in from the far plane, so none pops into view', () => {
    const sky = makeSky();
    const options = { count: 1, speed: 1, ...onBlack };
    const born = range(220, 0.05).find(
      (seconds) => sky.trace(options, seconds)[0].world[2] > 0.995,
    );
    const lightAt = (later, look) => {
      const [{ x, y }] = sky.trace(options, born + later);
      return measure(sky.draw({ ...options, ...look }, born + later), [x - 8, y - 8, x + 8, y + 8])
        .light;
    };
    expect(lightAt(0)).toBeLessThan(0.02 * lightAt(1.5));
    // The textbook picture has no fade.
    expect(lightAt(0, { shape: 'dot' })).toBeCloseTo(1, 1);
  });

  test('near flakes are larger than far ones', () => {
    const sky = makeSky(400, 400);
    const flakes = range(40, 1).flatMap((seed) => {
      const options = { preset: 'snow', count: 1, seed, ...onBlack };
      const [{ x, y, world }] = sky.trace(options, 0);
      const inside = Math.max(Math.abs(x - 200), Math.abs(y - 200)) < 170;
      return inside ? { z: world[2], spread: measure(sky.draw(options, 0)).spread } : [];
    });
    flakes.sort((a, b) => a.z - b.z);
    expect(flakes[0].spread).toBeGreaterThan(2.5 * flakes.at(-1).spread);
  });
});
