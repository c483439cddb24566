import { describe, expect, test } from 'vitest';
import { LocalSky } from '../../src/renderer/local-sky.js';
import { addBox, becomes, drawn, entries, onPage, ticks } from '../support/fields.js';
import { difference, measure, pictureOf, readPicture } from '../support/pictures.js';
import { makeSky } from '../support/sky.js';

const [WIDTH, HEIGHT, RADIUS] = [240, 160, 50];
const STILL = { count: 5000, speed: 0, glow: 0, background: '#000', hoverRadius: RADIUS };

/** A sky that is stepped by hand, with the visitor's pointer as the page would report it. */
function stage(pixelRatio = 1) {
  const { gl, painter } = makeSky(WIDTH, HEIGHT, { pixelRatio });
  const { width, height } = gl.canvas;
  const view = { width, height, skyHeight: height, pixelRatio };
  return (options) => {
    const sky = new LocalSky({ ...STILL, ...options }, expect.unreachable, view);
    sky.seek(3);
    return {
      ...sky.methods,
      point: (at) => sky.animator.deliver('touch', { type: 'pointer', at }),
      busy: () => sky.animator.holdMs(sky.advance(0)) < Infinity,
      run(seconds, each = () => {}) {
        for (let frame = 1; frame <= 60 * seconds; frame++) {
          each(frame / (60 * seconds));
          sky.advance(1 / 60);
        }
      },
      draw() {
        const frame = sky.advance(0);
        painter.finish(frame);
        painter.clear(frame);
        painter.draw(frame);
        return readPicture(gl);
      },
    };
  };
}

const lightNear = (picture, [x, y], reach = 12) =>
  measure(picture, [x - reach, y - reach, x + reach, y + reach]).light;

/** The least and the greatest distance from a place at which two pictures differ. */
function changedBetween(a, b, [x, y]) {
  const range = [Infinity, 0];
  for (let at = 0; at < a.data.length / 4; at++) {
    if (Math.abs(a.data[4 * at + 1] - b.data[4 * at + 1]) < 3) continue;
    const away = Math.hypot((at % a.width) - x, Math.floor(at / a.width) - y);
    range.splice(0, 2, Math.min(range[0], away), Math.max(range[1], away));
  }
  return range;
}

describe('hover', () => {
  const AT = [130, 70];

  test.each([
    ['fly', {}],
    ['radial', { motion: 'radial' }],
    ['drift', { motion: 'drift' }],
    ['free', { motion: 'free' }],
    ['dots that are all alike', { shape: 'dot', colors: '#fff', count: 1500 }],
    ['quads', { shape: 'flake', size: 5, count: 1500 }],
  ])('repel clears the stars of %s, near the pointer only', (_, options) => {
    const sky = stage()({ ...options, hover: 'repel' });
    const before = sky.draw();
    sky.setPointer(AT);
    const after = sky.draw();
    expect(lightNear(after, AT)).toBeLessThan(0.2 * lightNear(before, AT));
    expect(changedBetween(before, after, AT)[1]).toBeLessThan(RADIUS + 16);
  });

  test("repel moves the galaxy's stars", () => {
    const sky = stage()({ preset: 'spiral', count: 20_000, hover: 'repel' });
    const before = sky.draw();
    sky.setPointer([150, 80]);
    const after = sky.draw();
    expect(lightNear(after, [150, 80])).toBeLessThan(0.9 * lightNear(before, [150, 80]));
  });

  test('attract gathers the stars, and more so with hoverStrength', () => {
    const make = stage();
    const [none, weak, strong] = [0, 0.4, 2].map((hoverStrength) => {
      const sky = make({ hover: 'attract', hoverStrength, shape: 'dot', count: 1500 });
      sky.setPointer(AT);
      return lightNear(sky.draw(), AT);
    });
    expect(weak).toBeGreaterThan(1.5 * none);
    expect(strong).toBeGreaterThan(1.3 * weak);
  });

  test('swirl carries a star around the pointer', () => {
    const sky = stage()({ hover: 'swirl', shape: 'dot', count: 1, size: 4, hoverStrength: 0.5 });
    const star = measure(sky.draw());
    const at = [star.x - 20, star.y];
    sky.setPointer(at);
    const moved = measure(sky.draw());
    expect(Math.atan2(moved.y - at[1], moved.x - at[0])).toBeGreaterThan(0.8);
    expect(Math.hypot(moved.x - at[0], moved.y - at[1])).toBeGreaterThan(8);
  });

  test('places and hoverRadius are CSS pixels', () => {
    const sky = stage(2)({ hover: 'repel' });
    const before = sky.draw();
    sky.setPointer(AT);
    const [, farthest] = changedBetween(before, sky.draw(), [2 * AT[0], 2 * AT[1]]);
    expect(farthest / 2).toBeGreaterThan(0.8 * RADIUS);
    expect(farthest / 2).toBeLessThan(RADIUS + 5);
  });

  test.each(['repel', 'attract', 'swirl'])('%s leaves a wake, which heals exactly', (hover) => {
    const make = stage();
    const [sky, twin] = [make({ hover, speed: 0.3 }), make({ speed: 0.3 })];
    expect(difference(sky.draw(), twin.draw())).toBe(0);
    sky.point([40, 80]);
    sky.run(0.5);
    sky.run(0.25, (share) => sky.point([40 + 170 * share, 80]));
    twin.run(0.75);
    expect(changedBetween(sky.draw(), twin.draw(), [60, 80])[0]).toBeLessThan(10);
    sky.point(null);
    for (const each of [sky, twin]) each.run(1);
    expect(difference(sky.draw(), twin.draw())).toBe(0);
  });

  test.each(['repel', 'attract', 'swirl', 'black-hole'])(
    'under %s, a still sky rests with the pointer, and after it',
    (hover) => {
      const sky = stage()({ hover });
      const before = sky.draw();
      for (const at of [[60, 60], [150, 90], null]) {
        expect(sky.busy()).toBe(false);
        sky.point(at);
        expect(sky.busy()).toBe(true);
        sky.run(3);
        expect(difference(sky.draw(), before) > 0).toBe(!!at);
      }
      expect(sky.busy()).toBe(false);
    },
  );

  test('a star does not jump as the pointer arrives, wanders past and leaves', () => {
    const sky = stage()({ hover: 'repel', shape: 'dot', count: 1, size: 4 });
    let last = measure(sky.draw());
    const { x, y } = last;
    const steps = [];
    for (let frame = 0; frame < 100; frame++) {
      sky.point(frame < 45 ? [x - 25 + frame, y + 12 * Math.sign(y - 80)] : null);
      sky.run(1 / 60);
      const star = measure(sky.draw());
      steps.push(Math.hypot(star.x - last.x, star.y - last.y));
      last = star;
    }
    expect(Math.max(...steps)).toBeGreaterThan(0.5);
    expect(Math.max(...steps)).toBeLessThan(3);
  });
});

describe('ripple', () => {
  test('it runs outward from its place, and then is gone', () => {
    const sky = stage()({});
    const before = sky.draw();
    sky.ripple({ at: [70, 80] });
    const [early, late] = [0.2, 0.6].map((seconds) => {
      sky.run(seconds);
      return changedBetween(before, sky.draw(), [70, 80]);
    });
    expect(early[0]).toBeGreaterThan(5);
    expect(late[0]).toBeGreaterThan(early[1]);
    expect(late[0]).toBeLessThan(WIDTH);
    sky.run(1.1);
    expect(difference(sky.draw(), before)).toBe(0);
    expect(sky.busy()).toBe(false);
  });

  test('it starts from center by default, and any number may be asked for', () => {
    const make = stage();
    const [many, four] = [make({ center: [0.25, 0.75] }), make({})];
    for (let count = 0; count < 50; count++) many.ripple();
    for (let count = 0; count < 4; count++) four.ripple({ at: [60, 120] });
    for (const sky of [many, four]) sky.run(0.3);
    expect(difference(many.draw(), four.draw())).toBe(0);
  });
});

describe.each(entries)('a field $name', (entry) => {
  test('setPointer acts while paused, and null gives the sky back', async () => {
    const field = entry.create(addBox(), { ...STILL, hover: 'repel', paused: true });
    const before = await pictureOf(field);
    field.setPointer([100, 60]);
    const parted = await pictureOf(field);
    expect(lightNear(parted, [100, 60])).toBeLessThan(0.2 * lightNear(before, [100, 60]));
    field.setPointer(null);
    expect(difference(await pictureOf(field), before)).toBe(0);
  });

  test('it wakes for a ripple, uploads nothing, and then asks for no frames', async () => {
    const field = entry.create(addBox(), { ...STILL, count: 500 });
    await drawn(field);
    await becomes(field, 'idle');
    const { uploads } = await entry.counts();
    field.ripple();
    await becomes(field, 'running');
    await becomes(field, 'idle');
    const rested = await entry.counts();
    expect(rested.uploads).toBe(uploads);
    await ticks(4);
    expect(await entry.counts()).toEqual(rested);
  });

  test('the pointer and the black hole come back after a lost context', async () => {
    const field = entry.create(addBox(), { ...STILL, hover: 'repel', blackHole: 0.2 });
    field.setPointer([40, 40]);
    const before = await pictureOf(field);
    await entry.lose();
    await becomes(field, 'lost');
    await entry.restore();
    await becomes(field, 'idle');
    expect(difference(await pictureOf(field), before)).toBe(0);
  });
});

test.each(['repel', 'black-hole'])('%s and ripples are off under reduced motion', async (hover) => {
  const options = { ...STILL, hover, blackHole: 0.1, reducedMotion: 'always' };
  const field = onPage.create(addBox(), options);
  const before = await pictureOf(field);
  field.setPointer([50, 60]);
  field.ripple();
  expect(field.state).toBe('idle');
  expect(difference(await pictureOf(field), before)).toBe(0);
});

test.each(['fly', 'free'])('repel parts a figure under %s', async (motion) => {
  const options = { ...STILL, motion, figure: 'H', hover: 'repel', paused: true };
  const field = onPage.create(addBox(), options);
  const middle = async () => lightNear(await pictureOf(field), [100, 60], 8);
  await expect.poll(middle).toBeGreaterThan(25);
  const formed = await middle();
  field.setPointer([100, 60]);
  expect(await middle()).toBeLessThan(0.2 * formed);
});

test('a bad place throws, and names what is wrong', () => {
  const field = onPage.create(addBox(), STILL);
  for (const at of [undefined, [1], [1, NaN], ['1', '2'], { x: 1, y: 2 }])
    expect(() => field.setPointer(at)).toThrow(/^the pointer must be \[x, y\]/);
  expect(() => field.ripple({ at: [0, Infinity] })).toThrow(/^at must be \[x, y\]/);
  expect(() => field.ripple({ from: [0, 0] })).toThrow('Unknown name "from" in the ripple');
  expect(() => field.ripple([10, 10])).toThrow('the ripple must be an object');
});
