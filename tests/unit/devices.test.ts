// The engine's logic on pretended devices. Every time here is a model's.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import '../../src/entries/parts/register-all.js';
import { optionTable, presets } from '../../src/options/table.js';
import { devices, displays, fullRate, pretend, rateOf } from '../support/pretended-device.js';

const { weakLaptop, phone, fastDesktop, software } = devices;
const AT_60 = { hertz: 60 };
const CRUISE_STARS = 138_240;

const since = (ticks, ms) => ticks.filter(({ at }) => at >= ms);
const lastOf = (field) => field.ticks.at(-1);
const lateMs = (ticks) => ticks.reduce((sum, { ms }) => sum + (ms > 20 ? ms : 0), 0);

/** The weak laptop, made faster or slower so that the default sky takes it about this long. */
const taking = (ms) => ({ ...weakLaptop, vertexNs: (weakLaptop.vertexNs * ms) / 80 });

/** The first moment from which half a second of frames is on time. */
function onTimeFrom(ticks, display) {
  const isStart = ({ at }, index) => {
    const span = ticks.slice(index, index + display.hertz).filter((tick) => tick.at < at + 500);
    return rateOf(span) >= 0.88 * fullRate(display);
  };
  return ticks.find(isStart)?.at ?? Infinity;
}

/**
 * The longest spell of frames that keep the GPU for over 15% more than their time. A spell ends
 * only once a third of a second has had none, so a probe's empty ticks do not end it.
 * A paused sky is drawn once and in full, so it has no time to keep.
 */
function longestLateMs(ticks, display) {
  // With a queue, a frame may run on into the next tick if that one draws nothing.
  const spills = (index) => display.queues && ticks[index + 1]?.drew === false;
  const budgetMs = (index) => ((spills(index) ? 2 : 1) * 1000) / fullRate(display);
  const late = ticks.filter(
    ({ workMs, paused }, index) => !paused && workMs > 1.15 * budgetMs(index),
  );
  let [longest, began, ended] = [0, 0, -Infinity];
  for (const { at, ms } of late) {
    if (at > ended + 333) began = at;
    ended = at + ms;
    longest = Math.max(longest, ended - began);
  }
  return longest;
}

/** The time of a steady frame with exactly these options. */
function workOf(device, options, page) {
  const field = pretend(device, AT_60, options, page);
  field.run(500);
  while (!field.drawn) field.tick();
  field.setOptions({ twinkle: options.twinkle || 1e-6 });
  const works = field.run(600).filter(({ drew }) => drew);
  field.destroy();
  return works.at(-1).workMs;
}

describe('the automatic count', () => {
  const changes = {
    'left alone': () => {},
    'while options are set on every frame': (field, ms) =>
      field.setOptions({ speed: 1 + ms / 1e4 }, { duration: 300 }),
    'through a long ease': (field, ms) => ms || field.setOptions({ glow: 2 }, { duration: 60_000 }),
    'while the count is eased down': (field, ms) =>
      ms || field.setOptions({ density: 5000 }, { duration: 60_000 }),
    'while a still sky is dragged': (field, ms) =>
      field.setOptions({ speed: 0, origin: [0.2 + ms / 1e5, 0.5] }),
    'through a story': (field, ms) => {
      if (!ms) field.setKeyframes([{ seed: 1 }, { seed: 2, speed: 2 }, { seed: 2, size: 3 }]);
      field.setOptions({ progress: ms / 9000 });
    },
  };
  describe.each(Object.keys(changes))('%s', (name) => {
    test.each(displays)('80 ms frames are on time within two seconds at %j', (display) => {
      const field = pretend(weakLaptop, display, {});
      const ticks = field.run(4000, (ms) => changes[name](field, ms));
      expect(Math.max(...ticks.map(({ workMs }) => workMs))).toBeGreaterThan(60);
      expect(onTimeFrom(since(ticks, 300), display)).toBeLessThan(2000);
    });
  });

  test.each([19, 25, 33, 60, 300])('frames of %i ms come to 60 a second, and stay there', (ms) => {
    for (const queues of [false, true]) {
      const field = pretend(taking(ms), { hertz: 60, queues }, {});
      field.run(20_000);
      expect(rateOf(since(field.ticks, 3000))).toBeGreaterThan(56);
      const settled = field.run(20_000);
      expect(rateOf(settled)).toBeGreaterThan(55);
      expect(new Set(settled.map(({ stars }) => stars)).size).toBe(1);
      field.destroy();
    }
  });

  test('a step up that fails is brief, and it returns to the last count that held', () => {
    const field = pretend(weakLaptop, AT_60, {});
    const ticks = since(field.run(20_000), 2000);
    const firstLate = ticks.findIndex(({ ms }) => ms > 20);
    expect(firstLate).toBeGreaterThan(0);
    expect(lateMs(ticks)).toBeLessThan(700);
    const held = ticks.findLast(({ stars }, index) => index < firstLate && stars < 29_000);
    expect(lastOf(field).stars).toBeGreaterThanOrEqual(held.stars);
    expect(lastOf(field).stars).toBeGreaterThan(0.7 * 29_000);
  });

  test.each([
    ['a 30 Hz display', taking(25), { hertz: 30 }, {}],
    ['an fpsLimit', taking(60), AT_60, { fpsLimit: 10 }],
    ['a page that is slow by itself', taking(5), { pageMs: () => 45 }, {}],
    ['a rare hitch', taking(5), { pageMs: (now) => (now % 2000 < 17 ? 200 : 0) }, {}],
    ['a page that drops to 30 Hz', taking(5), { pageMs: (now) => (now > 9000 ? 33 : 0) }, {}],
    ['a fast desktop', fastDesktop, { hertz: 120 }, { density: 2_000_000 }],
  ])('%s is not taken for overload', (_, device, display, options) => {
    const field = pretend(device, display, options);
    const ticks = since(field.run(60_000), 2500);
    expect(new Set(ticks.map(({ stars }) => stars)).size).toBe(1);
    expect(ticks[0].stars).toBeGreaterThanOrEqual(CRUISE_STARS);
    // The ticks of a probe draw nothing.
    if (!options.fpsLimit) expect(ticks.filter(({ drew }) => !drew).length).toBeLessThanOrEqual(25);
  });

  test.each([0.35, 0])(
    'at speed %f, millions of stars come in leaps, and only to a device that holds them',
    (speed) => {
      const options = { density: 2_000_000, speed };
      const fast = pretend(fastDesktop, AT_60, options);
      expect(fast.run(2500).at(-1).stars).toBe(2_592_000);
      fast.destroy();
      const works = pretend(weakLaptop, AT_60, options)
        .run(5000)
        .map(({ workMs }) => workMs);
      expect(Math.max(...works)).toBeLessThan(250);
    },
  );

  test('a sky that skips frames sheds if those that it draws hold up the page', () => {
    const field = pretend(weakLaptop, AT_60, { motion: 'drift', speed: 0.002 });
    field.run(2000);
    const ticks = field.run(10_000);
    expect(rateOf(ticks)).toBeLessThan(30);
    expect(lateMs(ticks)).toBeLessThan(500);
  });

  test('changes to a sky that skips frames are not taken for late frames', () => {
    const field = pretend(taking(5), AT_60, { motion: 'drift', speed: 0.002 });
    for (let change = 0; change < 30; change++) {
      field.setOptions({ brightness: 1 + change / 100 });
      field.run(170);
    }
    expect(lastOf(field).stars).toBe(CRUISE_STARS);
  });

  test('a busy start does not excuse slow frames for good', () => {
    const field = pretend(taking(45), { pageMs: (now) => (now < 1000 ? 45 : 0) }, {});
    field.run(3000);
    expect(rateOf(field.run(5000))).toBeGreaterThan(55);
  });

  test('it recovers in full after a passing load', () => {
    const device = taking(80);
    const field = pretend(device, AT_60, {});
    field.run(12_000);
    expect(lastOf(field).stars).toBeLessThan(0.3 * CRUISE_STARS);
    device.vertexNs /= 16;
    field.run(55_000);
    expect(lastOf(field).stars).toBe(CRUISE_STARS);
  });

  test('it sheds stars where stars cost, and keeps every pixel', () => {
    const field = pretend({ ...taking(80), pixelNs: 0.05 }, AT_60, {}, { devicePixelRatio: 2 });
    const ticks = since(field.run(15_000), 500);
    expect(lastOf(field).stars).toBeLessThan(30_000);
    expect(new Set(ticks.map(({ pixelRatio }) => pixelRatio))).toEqual(new Set([2]));
  });

  test('it sheds pixels where pixels cost, and gives the stars back', () => {
    const field = pretend({ ...phone, vertexNs: 1, pixelNs: 30 }, AT_60, { density: 8000 });
    field.run(15_000);
    expect(rateOf(field.run(1000))).toBeGreaterThan(58);
    expect(lastOf(field).pixelRatio).toBeLessThan(1.3);
    expect(lastOf(field).stars).toBe(Math.round((8000 * 390 * 844) / 1e6));
  });

  test('a turning far sky on a phone sheds its draft, and no star or pixel', () => {
    const device = { ...phone, pixelNs: 3 };
    const field = pretend(device, AT_60, { preset: 'deep', density: 30_000 });
    field.run(3000);
    const before = lastOf(field);
    const ticks = field.run(4000, (ms) => field.setOptions({ yaw: ms / 100 }));
    expect(Math.max(...field.ticks.map(({ workMs }) => workMs))).toBeGreaterThan(25);
    expect(onTimeFrom(ticks, AT_60) - ticks[0].at).toBeLessThan(2000);
    expect(rateOf(ticks)).toBeGreaterThan(50);
    expect(lastOf(field)).toMatchObject({ stars: before.stars, pixelRatio: before.pixelRatio });
  });

  test("a shader's backdrop is shed, and gets back what the device holds", () => {
    const shader = `vec3 clouds(vec3 at) { return at; }
      vec4 backdrop(vec2 screen, vec3 direction, float time) { return vec4(clouds(direction), 1); }`;
    const field = pretend({ ...weakLaptop, pixelNs: 3 }, AT_60, { shader, density: 2000 });
    const ticks = field.run(15_000);
    expect(Math.max(...ticks.map(({ workMs }) => workMs))).toBeGreaterThan(50);
    expect(longestLateMs(ticks, AT_60)).toBeLessThan(1000);
    expect(lastOf(field).workMs).toBeGreaterThan(0.8 * (1000 / 60));
    expect(lastOf(field).stars).toBe(1843);
  });

  test('where nothing helps, it keeps the whole picture and stops trying', () => {
    const field = pretend({ ...weakLaptop, vertexNs: 1, pixelNs: 76 }, AT_60, { density: 10_000 });
    const ticks = since(field.run(60_000), 5000);
    expect(ticks.every(({ stars, drew }) => stars === 9216 && drew)).toBe(true);
  });

  test('a still sky gets back what a drag has shed, and then rests', () => {
    const field = pretend(weakLaptop, AT_60, { speed: 0 });
    field.run(1500, (ms) => field.setOptions({ origin: [0.2 + ms / 1e5, 0.5] }));
    field.run(10_000);
    expect(lastOf(field).stars).toBeGreaterThan(0.7 * 29_000);
    expect([field.activity, field.asksForTicks]).toEqual(['idle', false]);
  });

  test('a paused sky is drawn in full, and playing it sheds no more than before', () => {
    const field = pretend(weakLaptop, { queues: true }, {});
    const { stars } = field.run(12_000).at(-1);
    field.setOptions({ paused: true });
    expect(field.run(500).at(-1).stars).toBe(CRUISE_STARS);
    field.setOptions({ paused: false });
    expect(field.run(2000).at(-1).stars).toBeGreaterThanOrEqual(stars);
    expect(rateOf(field.ticks.slice(-100))).toBeGreaterThan(55);
  });

  test('a numeric count is never cut, and an ease to it starts from the stars on screen', () => {
    const field = pretend(weakLaptop, AT_60, {});
    const { stars } = field.run(12_000).at(-1);
    field.setOptions({ count: 5000 }, { duration: 2000 });
    expect(Math.max(...field.run(2500).map((tick) => tick.stars))).toBe(stars);
    field.setOptions({ count: 100_000 });
    const ticks = since(field.run(5000), field.now - 4000);
    expect(new Set(ticks.map((tick) => tick.stars))).toEqual(new Set([100_000]));
  });

  test('a software renderer starts from 12,000 stars and one pixel for each CSS pixel', () => {
    const field = pretend(software, AT_60, {});
    expect(field.run(2000).at(-1)).toMatchObject({ stars: 12_000, pixelRatio: 1 });
    expect(rateOf(field.run(1000))).toBeGreaterThan(58);
  });
});

test.each([weakLaptop, phone, software])('$name never waits for the compiler', (device) => {
  const field = pretend(device, { hertz: 120 }, { preset: 'deep' });
  field.run(1500);
  field.setOptions({ preset: 'spiral' }, { duration: 300 });
  field.run(1500);
  expect([field.drawn, field.tally.blockedMs]).toEqual([true, 0]);
});

test('a field is not said to cover the page at its first picture, however long it took to start', () => {
  const field = pretend(software, { pageMs: () => 100 }, { preset: 'deep', count: 3000 });
  while (!field.tally.pictures) field.tick();
  expect(field.stats.fps).toBeGreaterThan(0);
  while (field.tally.pictures < 10) {
    expect(field.covers).toBe(false);
    field.tick();
  }
  field.run(3000);
  expect(field.covers).toBe(true);
});

describe('whatever happens', () => {
  const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
  const names = ['cruise', 'warp', 'drift', 'snow', 'deep', 'nebula', 'spiral', 'clusters'];
  const design = fc
    .record(
      {
        preset: fc.constantFrom(...names),
        density: fc.constantFrom(0.2, 1, 2),
        seed: fc.nat(2),
        speed: fc.constantFrom(0, 0.35, 3),
        galaxy: fc.constantFrom(0, 1),
        yaw: between(-90, 90),
        glow: between(0, 2),
      },
      { requiredKeys: ['preset', 'density'] },
    )
    // The density is drawn as a factor on the preset's own.
    .map(({ preset, density, ...rest }) => {
      const own = presets[preset].density ?? optionTable.density.default;
      return { ...rest, preset, density: Math.min(density * own, optionTable.density.max) };
    });
  const size = fc.record({ width: between(0.6, 1.3), height: between(0.6, 1.3) });

  /** An act gives what is done before each tick, and what an observer does between the tick and the paint. */
  const acts = {
    set: fc.record({ patch: design, duration: fc.constantFrom(0, 400, 8000) }),
    drag: fc.constantFrom('yaw', 'glow', 'nebula'),
    scroll: fc.constant({}),
    story: fc.record({
      keyframes: fc.array(design, { minLength: 2, maxLength: 4 }),
      jumps: fc.boolean(),
    }),
    resize: size,
    dragWindow: size,
    pause: fc.constantFrom(50, 600),
    leave: fc.constantFrom(200, 1500),
  };
  const act = fc.oneof(
    ...Object.entries(acts).map(([name, input]) => fc.tuple(fc.constant(name), input)),
  );

  const scaled = ({ size }, { width, height }, share = 1) => ({
    width: Math.round(size.width * (1 + share * (width - 1))),
    height: Math.round(size.height * (1 + share * (height - 1))),
  });

  /** Each starts a change, and may give what keeps it going on every tick. */
  const performers = {
    set: (field, { patch, duration }) => field.setOptions(patch, { duration }),
    drag: (field, name) => (ms) => field.setOptions({ [name]: 0.5 + ms / 1e4 }),
    scroll(field) {
      field.setOptions({ scrollTravel: 2 });
      return (ms) => field.changePage({ scrollY: ms, scrollScreens: ms / 800 });
    },
    story(field, { keyframes, jumps }) {
      field.setKeyframes(keyframes);
      if (jumps) return (ms) => field.setOptions({ progress: ms > 50 ? 1 : 0 });
      return (ms) => field.setOptions({ progress: Math.min(ms / 20_000, 1) });
    },
    resize: (field, to, device) => field.tick(() => field.changePage(scaled(device, to))),
    dragWindow(field, to, device) {
      for (let step = 1; step <= 10; step++) {
        field.tick(() => field.changePage(scaled(device, to, step / 10)));
      }
    },
    pause(field, ms) {
      field.setOptions({ paused: true });
      field.run(ms);
      field.setOptions({ paused: false });
    },
    leave(field, ms) {
      field.changePage({ inViewport: false, visible: false });
      field.run(ms);
      field.changePage({ inViewport: true, visible: true });
    },
  };
  const perform = (field, device, [name, input]) => performers[name](field, input, device);

  const anyDisplay = fc.constantFrom(...displays);

  test('frames are on time within two seconds, and the field settles above 70% of what the device holds', () => {
    const check = (device, display, options, script) => {
      const field = pretend(device, display, options);
      try {
        for (const step of script) {
          field.run(3000, perform(field, device, step));
        }
        field.setKeyframes([]);
        field.setOptions({ twinkle: 1 });
        field.run(25_000);
        const settled = field.run(3000);
        expect(rateOf(settled)).toBeGreaterThan(0.85 * fullRate(display));
        expect(longestLateMs(field.ticks, display)).toBeLessThan(2000);
        expect(field.errors).toEqual([]);
        const { stars, pixelRatio } = settled.toSorted((a, b) => a.stars - b.stars)[0];
        const { width, height } = field.page;
        const final = field.options;
        field.destroy();

        // With so many more stars or pixels, either the options or the device would be overstepped.
        const workWith = (count, ratio) =>
          workOf(device, { ...final, count, pixelRatio: ratio }, { width, height });
        // Pixels are held to half, since a step in resolution must leave time for the bake that it starts.
        const [moreStars, sharper] = [Math.ceil(stars / 0.7), pixelRatio / Math.sqrt(0.5)];
        const budgetMs = 1000 / fullRate(display);
        if (moreStars < (final.density * width * height) / 1e6) {
          expect(workWith(moreStars, pixelRatio)).toBeGreaterThan(budgetMs);
        }
        if (sharper < Math.min(device.size.devicePixelRatio, 2)) {
          expect(workWith(stars, sharper)).toBeGreaterThan(budgetMs);
        }
      } finally {
        field.destroy();
      }
    };
    const gpus = fc.constantFrom(weakLaptop, phone, fastDesktop);
    const script = fc.array(act, { minLength: 1, maxLength: 4 });
    const [AT_30, QUEUED_30] = [{ hertz: 30 }, { hertz: 30, queues: true }];
    const clusters = { preset: 'clusters', density: 1_000_000 };
    const snow = { preset: 'snow', density: 4400, speed: 0.35 };
    const story = (...keyframes) => ['story', { keyframes, jumps: false }];
    const stillSpiral = { preset: 'spiral', speed: 0, galaxy: 1 };
    const examples = [
      // Playing again does not begin with the paused sky's stars.
      [
        weakLaptop,
        QUEUED_30,
        clusters,
        [
          ['pause', 600],
          ['pause', 50],
        ],
      ],
      // A dragged window leaves no tick empty for a probe.
      [weakLaptop, AT_60, clusters, [['dragWindow', { width: 1.2, height: 1.14 }]]],
      // Very slow frames leave no time to try the draft by itself.
      [weakLaptop, AT_30, { ...stillSpiral, density: 2_000_000 }, [['drag', 'nebula']]],
      // The sparser sky of a dissolve is the costlier.
      [weakLaptop, AT_60, {}, [story({ preset: 'deep', density: 28_000 }, snow)]],
      // A 30 Hz display is probed again just after a step has held.
      [weakLaptop, AT_30, snow, [['scroll', {}]]],
    ];
    fc.assert(fc.property(gpus, anyDisplay, design, script, check), {
      seed: 26,
      examples,
      numRuns: 25 + examples.length,
      endOnFailure: true,
    });
  });

  test('once a picture has been shown, no frame is blank or stretched', () => {
    const check = (device, display, options, script) => {
      const field = pretend(device, display, options);
      try {
        for (const [step, ms] of script) field.run(ms, perform(field, device, step));
        field.run(1500);
        const first = field.ticks.findIndex(({ blank }) => !blank);
        expect(first).toBeGreaterThanOrEqual(0);
        const faulty = field.ticks
          .slice(first)
          .filter(({ blank, stretch }) => blank || stretch > 2);
        expect(faulty).toEqual([]);
        expect(field.errors).toEqual([]);
      } finally {
        field.destroy();
      }
    };
    const script = fc.array(fc.tuple(act, fc.constantFrom(0, 40, 400)), {
      minLength: 3,
      maxLength: 8,
    });
    // The second size comes while the first picture is in the back buffer.
    const resizedAtStart = [
      [['resize', { width: 1.19, height: 1.2 }], 40],
      [['resize', { width: 0.83, height: 1.03 }], 0],
      [['leave', 200], 400],
    ];
    const anyDevice = fc.constantFrom(...Object.values(devices));
    fc.assert(fc.property(anyDevice, anyDisplay, design, script, check), {
      seed: 26,
      examples: [[software, AT_60, { preset: 'warp', speed: 3, density: 4000 }, resizedAtStart]],
      numRuns: 61,
      endOnFailure: true,
    });
  });
});
