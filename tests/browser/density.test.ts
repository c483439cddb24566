import { describe, expect, test, vi } from 'vitest';
import { takeCensus } from '../../src/bench/on-screen.js';
import { createRenderer } from '../../src/entries/index.js';
import { Painter } from '../../src/render/painter.js';
import { meteorsAt } from '../../src/features/meteors/schedule.js';
import { addBox, drawn, entries, pretendGpu } from '../support/fields.js';
import {
  difference,
  lightGrid,
  measure,
  pictureOf,
  readPicture,
  shareOfPixels,
  toldApart,
} from '../support/pictures.js';
import { probe } from '../support/probe.js';
import { DAY, makeContext, makeSky, worst } from '../support/sky.js';

const range = (length, step) => Array.from({ length }, (_, at) => at * step);
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
/** The mean gap between two pictures' coarse light, as a share of their light. */
function unlikeness(a, b, columns = 8, rows = 5) {
  const [first, second] = [a, b].map((picture) => lightGrid(picture, columns, rows));
  return mean(first.map((level, at) => Math.abs(level - second[at]))) / mean([...first, ...second]);
}
/** A context whose driver offers no float targets. */
function withoutFloat(sky) {
  const real = sky.gl.getExtension.bind(sky.gl);
  sky.gl.getExtension = (name) => (name.startsWith('EXT_color_buffer') ? null : real(name));
  return sky;
}

describe('exposure', () => {
  test.each([
    ['with', (sky) => sky],
    ['without', withoutFloat],
  ])('%s float targets, more stars are more to tell apart, and the gaps stay dark', (_, device) => {
    // A thirty-sixth of 1280×720, and of each count.
    const sky = device(makeSky(213, 120));
    const pictures = [1e3, 1e4, 1e5, 3e5, 1e6, 2e6, 4e6, 16e6].map((count) =>
      sky.draw({ count: Math.round(count / 36) }, 20),
    );
    const told = pictures.map(toldApart);
    expect(told).toEqual(told.toSorted((a, b) => a - b));
    expect(told.at(-1)).toBeGreaterThan(1.8 * told[2]);
    expect(shareOfPixels(pictures.at(-1), (r, g, b) => Math.max(r, g, b) < 24)).toBeGreaterThan(
      0.25,
    );
  });

  test.each([{ count: 200_000 }, { preset: 'clusters', count: 40_000 }])(
    '%j is much the same picture without float targets',
    (options) => {
      const [fine, coarse] = [makeSky(240, 135), withoutFloat(makeSky(240, 135))].map((sky) =>
        sky.draw(options, 9),
      );
      expect(difference(fine, coarse)).toBeGreaterThan(2);
      expect(unlikeness(fine, coarse)).toBeLessThan(0.3);
    },
  );

  test.each(['spiral', 'nebula'])(
    '%s is alike on a page, in a worker and in a host',
    async (preset) => {
      const options = { preset, count: 9000, paused: true, background: 'transparent' };
      const expected = measure(makeSky(200, 120).draw(options, 0), undefined, 3).light;
      const gl = makeContext(200, 120);
      createRenderer(gl, options).render(0);
      expect(measure(readPicture(gl), undefined, 3).light).toBeCloseTo(expected, 0);
      for (const { create } of entries) {
        const field = create(addBox(), options);
        await drawn(field);
        expect(measure(await pictureOf(field), undefined, 3).light).toBeCloseTo(expected, 0);
      }
    },
  );
});

describe('the far sky', () => {
  const far = { count: 0, background: '#000' };

  test.each(['galaxy', 'nebula'])('each seed gives its own %s, with no banding', (name) => {
    const sky = makeSky(240, 135);
    const pictures = range(5, 1).map((seed) => sky.draw({ ...far, [name]: 1, seed }, 0));
    pictures.forEach((picture, at) => {
      expect(measure(picture).mean).toBeGreaterThan(0.04);
      for (const other of pictures.slice(0, at))
        expect(unlikeness(picture, other)).toBeGreaterThan(0.15);
    });
    // So weak that it spans a few levels: bands would make nearly every pixel equal to the next.
    const { data } = sky.draw({ ...far, [name]: 0.02, zoom: 16 }, 0);
    expect(
      data.filter((level, at) => at % 4 === 0 && level !== data[at + 4]).length,
    ).toBeGreaterThan(0.2 * 240 * 135);
  });

  test('nebulaColors colours the gas', () => {
    const picture = makeSky(120, 80).draw({ ...far, nebula: 0.5, nebulaColors: '#0f0' }, 0);
    expect(measure(picture).light).toBeGreaterThan(4 * measure(picture, undefined, 0).light);
  });

  test('it is a function of direction', () => {
    const sky = makeSky(160, 160);
    const at = (view) => sky.draw({ ...far, galaxy: 1, nebula: 0.5, ...view }, 0);
    const ahead = at({});
    const middle = (picture, x = 80) => measure(picture, [x - 5, 70, x + 5, 90]).mean;
    // Turning right by the angle of a place brings it to the middle.
    expect(
      middle(at({ yaw: (Math.atan(20 / 120) * 180) / Math.PI })) / middle(ahead, 100),
    ).toBeCloseTo(1, 1);
    expect(measure(at({ zoom: 2 })).mean / measure(ahead, [40, 40, 120, 120]).mean).toBeCloseTo(
      1,
      1,
    );
    expect(unlikeness(at({ yaw: 180 }), at({ pitch: 180, roll: 180 }))).toBeLessThan(0.01);
    expect(unlikeness(at({ yaw: 179.9 }), at({ yaw: -179.9 }))).toBeLessThan(0.03);
    expect(unlikeness(at({ roll: 90 }), ahead)).toBeGreaterThan(0.2);
  });

  test('on a GPU the draft has the same stars as the finished bake', () => {
    pretendGpu();
    const sky = makeSky(200, 120);
    const options = { ...far, galaxy: 1 };
    const frame = sky.frame(options, 0);
    sky.painter.clear(frame);
    sky.painter.draw(frame);
    const [draft, sharp] = [readPicture(sky.gl), sky.draw(options, 0)].map(toldApart);
    expect(sharp).toBeGreaterThan(100);
    expect(draft / sharp).toBeCloseTo(1, 0.4);
  });

  test('it is baked over frames behind a draft, and is then one draw that counts no stars', () => {
    const sky = makeSky(400, 240);
    const frame = sky.frame({ ...far, galaxy: 1 }, 0);
    const shot = () => (sky.painter.clear(frame), sky.painter.draw(frame), readPicture(sky.gl));
    const draft = shot();
    let steps = 1;
    while (!sky.painter.refine(frame)) steps++;
    expect(steps).toBeGreaterThan(2);
    const before = probe.counts().draws;
    expect(sky.painter.draw(frame)).toBe(0);
    expect(probe.counts().draws - before).toBe(1);
    expect(difference(shot(), makeSky(400, 240).draw({ ...far, galaxy: 1 }, 0))).toBe(0);
    expect(unlikeness(draft, shot())).toBeLessThan(0.1);
  });

  test('once its first draft is drawn, baking and a change of strength allocate nothing', () => {
    const sky = makeSky(400, 240);
    sky.painter.draw(sky.frame({ ...far, galaxy: 1 }, 0));
    const allocate = vi.spyOn(sky.gl, 'texStorage2D');
    for (const galaxy of [1, 0.5]) {
      const frame = sky.frame({ ...far, galaxy }, 0);
      sky.painter.draw(frame);
      sky.painter.finish(frame);
    }
    expect(allocate).not.toHaveBeenCalled();
  });

  test.each([{ preset: 'deep' }, { preset: 'clusters' }])(
    'with no memory for a full target, %j still shows, with one error',
    (design) => {
      const gl = makeContext(240, 135);
      const real = gl.texStorage2D.bind(gl);
      gl.texStorage2D = (target, levels, format, width, height) =>
        real(target, levels, format, width * height > 40_000 ? 2 ** 20 : width, height);
      const onError = vi.fn();
      const painter = new Painter(gl, onError);
      const sky = makeSky(240, 135);
      const options = { ...design, count: 20_000 };
      for (const frame of [0, 9].map((seconds) => sky.frame(options, seconds))) {
        painter.finish(frame);
        painter.clear(frame);
        painter.draw(frame);
      }
      expect(onError).toHaveBeenCalledOnce();
      expect(unlikeness(readPicture(gl), sky.draw(options, 9))).toBeLessThan(0.3);
    },
  );
});

describe('clusters', () => {
  const alone = { preset: 'clusters', clusters: 1, count: 6000, background: '#000' };

  test('there is always a bright group in view, and most of the count', () => {
    const sky = makeSky(240, 135);
    for (const seed of range(12, 1)) {
      const seconds = seed % 2 ? 37 * seed : 30 * DAY + seed;
      expect(Math.max(...lightGrid(sky.draw({ ...alone, seed }, seconds), 24, 15))).toBeGreaterThan(
        70,
      );
      const { inView } = takeCensus(sky.gl, sky.frame({ ...alone, seed }, seconds));
      expect(Math.abs(inView / 6000 - 1)).toBeLessThan(0.2);
    }
  });

  test('no group pops as it starts or ends a life', () => {
    const sky = makeSky(240, 135);
    for (const group of range(6, 1)) {
      const restart = (group + 21) / 24 / 0.095;
      const [before, after] = [-0.002, 0.002].map((step) =>
        lightGrid(sky.draw({ ...alone, speed: 1 }, restart + step), 8, 5),
      );
      expect(worst(before.map((level, at) => level - after[at]))).toBeLessThan(2);
    }
  });

  test('under another motion there are none', () => {
    const sky = makeSky(120, 80);
    expect(
      difference(
        ...[0, 1].map((clusters) => sky.draw({ motion: 'drift', count: 500, clusters }, 3)),
      ),
    ).toBe(0);
  });
});

describe('the spiral', () => {
  const spiral = { preset: 'spiral', count: 2000, background: '#000' };

  test('more stars resolve it, and leave its light as it was', () => {
    const sky = makeSky(320, 180);
    const [few, many] = [10_000 / 16, 4_000_000 / 16].map((count) =>
      sky.draw({ ...spiral, count }, 5),
    );
    expect(measure(many).light / measure(few).light).toBeCloseTo(1, 0.7);
    expect(unlikeness(few, many)).toBeLessThan(0.15);
    expect(toldApart(many)).toBeGreaterThan(1.5 * toldApart(few));
  });

  test('it turns, is as well wound after 30 days, and differs by seed', () => {
    const sky = makeSky(240, 135);
    const at = (seconds, seed = 1) => sky.draw({ ...spiral, count: 20_000, seed }, seconds);
    // At the preset's speed, 30 days are a whole number of turns.
    expect(unlikeness(at(0), at(30 * DAY), 16, 9)).toBeLessThan(0.06);
    expect(unlikeness(at(0), at(60), 16, 9)).toBeGreaterThan(0.15);
    expect(unlikeness(at(0), at(0, 2), 16, 9)).toBeGreaterThan(0.15);
  });

  test.each([-90, -40, 0, 30])('from a pitch of %i it is a galaxy with a bright heart', (pitch) => {
    const picture = makeSky(240, 135).draw({ ...spiral, pitch }, 0);
    expect(measure(picture, [112, 60, 128, 75]).mean).toBeGreaterThan(0.25);
    expect(measure(picture, [0, 0, 40, 20]).mean).toBeLessThan(0.03);
  });
});

describe('life', () => {
  test('meteors come at their rate, by seed, never more than three in a second', () => {
    const sky = makeSky(320, 180);
    const frame = sky.frame({ count: 0, meteors: 30 }, 0);
    const alight = (seconds, meteors = 30) =>
      meteorsAt({ ...frame, look: { ...frame.look, meteors }, seconds }).length;
    // Each is alight for just under a second.
    expect(mean(range(6000, 0.1).map((seconds) => alight(seconds)))).toBeCloseTo(
      (0.95 * 30) / 60,
      1,
    );
    expect(Math.max(...range(100, 0.07).map((seconds) => alight(seconds, 120)))).toBe(2);

    const options = { count: 0, meteors: 120, background: '#000' };
    expect(measure(sky.draw(options, 1.1)).light).toBeGreaterThan(10);
    expect(
      difference(sky.draw(options, 1.1), sky.draw({ ...options, seed: 2 }, 1.1)),
    ).toBeGreaterThan(100);
  });

  test.each(entries)('there are no meteors under reduced motion $name', async ({ create }) => {
    const lights = [];
    for (const reducedMotion of ['never', 'always']) {
      const field = create(addBox(), {
        count: 1,
        brightness: 0.2,
        meteors: 120,
        paused: true,
        background: '#000',
        reducedMotion,
      });
      await drawn(field);
      field.seek(1.1);
      const withMeteors = await pictureOf(field);
      field.setOptions({ meteors: 0 });
      lights.push(difference(withMeteors, await pictureOf(field)));
    }
    expect(lights[0]).toBeGreaterThan(50);
    expect(lights[1]).toBe(0);
  });

  test('warp gets brighter as it speeds up', () => {
    const sky = makeSky(320, 180);
    const lights = [1, 3, 7, 20].map((speed) =>
      mean(
        range(4, 1.7).map(
          (seconds) => measure(sky.draw({ preset: 'warp', count: 1200, speed }, seconds)).light,
        ),
      ),
    );
    expect(lights).toEqual(lights.toSorted((a, b) => a - b));
    expect(lights[3]).toBeGreaterThan(1.5 * lights[0]);
  });
});
