// Every feature with every other: seeded steps over several fields, on the page and in the worker.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../src/entries/parts/register-all.js';
import { presets } from '../../src/entries/index.js';
import { addBox, addHtml, entries, onPage, setHidden, ticks } from '../support/fields.js';
import { held } from '../support/leaks.js';
import { difference, pictureOf } from '../support/pictures.js';
import { square, svg } from './sprites-support.js';

const FIELDS = 3;
const OPTIONS = {
  preset: Object.keys(presets),
  count: [0, 40, 900],
  seed: [1, 2],
  speed: [0, 1, null],
  loop: [0, 3],
  trail: [1, null],
  background: ['transparent', 'linear-gradient(navy, black)', null],
  colors: ['currentcolor', 'gold', null],
  center: [[0.3, 0.6], null],
  avoid: ['#walk-title', ''],
  meteors: [0, 120],
  nebula: [1, null],
  flow: [0, 1],
  distance: [0.02, 9, null],
  figure: ['Hi', 'element(#walk-title)', svg('<circle cx="5" cy="5" r="4"/>'), ''],
  gather: [0.4, 1],
  hover: ['repel', 'black-hole', 'none'],
  blackHole: [0.15, 0],
  sprites: ['crystal', `"A" ${square('lime')}`, null],
  progress: [0, 0.4, 1],
};
const STARS = { positions: [0, 0, -50, 9, 9, -70], magnitudes: [0, 1] };
const KEYFRAMES = [{ size: 2 }, { size: 5, seed: 7 }];

/** What a field remembers besides its options, so that a fresh one can be given the same. */
const remembered = (method, value) => (walker, on) => {
  walker.calls[method] = on ? value : null;
  walker.field[method](walker.calls[method]);
};

const STEPS = {
  pause: ({ field }, on) => field.setOptions({ paused: on }),
  seek: ({ field }) => field.seek(12),
  resize: ({ box }, on) => void Object.assign(box.style, { width: `${on ? 70 : 130}px` }),
  hide: ({ box }, on) => void (box.hidden = on),
  hideTab: (_, on) => setHidden(on),
  snapshot: ({ field }) => field.snapshot(),
  finished: ({ field }) => field.finished,
  jump: ({ field, options }) => ((options.seed = 3), field.jump({ duration: 80, to: { seed: 3 } })),
  burst: ({ field }) => field.burst({ count: 30, duration: 150 }),
  ripple: ({ field }) => field.ripple(),
  pointer: remembered('setPointer', [40, 30]),
  stars: remembered('setStars', STARS),
  keyframes: remembered('setKeyframes', KEYFRAMES),
};

const setting = fc
  .constantFrom(...Object.keys(OPTIONS), 'preset', 'figure')
  .chain((name) => fc.tuple(fc.constant(name), fc.constantFrom(...OPTIONS[name])));
const step = fc.record({
  who: fc.nat(FIELDS - 1),
  on: fc.boolean(),
  what: fc.oneof(
    fc.array(setting, { minLength: 2, maxLength: 4 }).map(Object.fromEntries),
    fc.constantFrom(...Object.keys(STEPS), 'lose', 'destroy'),
  ),
});

// The seeds are fixed, so that a failure can be played again.
test.each(
  entries.flatMap((entry, at) => [0, 1].map((run) => ({ ...entry, seed: 2026 + 2 * at + run }))),
)(
  '$name, seed $seed: every promise settles, nothing leaks, and the picture is that of a fresh field',
  async ({ create, lose, restore, seed }) => {
    addHtml('<h1 id="walk-title" style="position:fixed;margin:0;top:20px;left:20px">Sky</h1>');
    const before = held();
    const errors = [];
    let unsettled = 0;
    function start(make, options, width = '100px') {
      const box = addBox();
      box.style.cssText = `position:fixed;top:0;left:0;height:80px;width:${width}`;
      const field = make(box, options);
      field.on('error', ({ message }) => errors.push(message));
      return { box, field, options: { ...options }, calls: {} };
    }
    const walkers = Array.from({ length: FIELDS }, () => start(create, { count: 200 }));
    await Promise.all(walkers.map(({ field }) => field.snapshot()));

    for (const { who, on, what } of fc.sample(step, { seed, numRuns: 60, unbiased: true })) {
      const walker = walkers[who];
      if (typeof what === 'object') {
        walker.field.setOptions(what, { duration: on ? 60 : 0 });
        Object.assign(walker.options, what);
      } else if (what === 'destroy') {
        walkers[who] = start(create, { count: 200 });
        await walkers[who].field.snapshot();
        walker.field.destroy();
      } else if (what === 'lose') {
        const lost = () => walkers.some(({ field }) => field.state === 'lost');
        await lose();
        await expect.poll(lost).toBe(true);
        await restore();
        await expect.poll(lost).toBe(false);
      } else {
        unsettled++;
        Promise.allSettled([STEPS[what](walker, on)]).then(() => unsettled--);
      }
      await ticks(on ? 1 : 0);
    }

    setHidden(false);
    for (const { box } of walkers) box.hidden = false;
    await expect.poll(() => unsettled).toBe(0);
    for (const { box, field, options, calls } of walkers) {
      field.pause();
      const fresh = start(onPage.create, { ...options, paused: true }, box.style.width).field;
      for (const [method, value] of Object.entries(calls)) fresh[method](value);
      const pictures = () =>
        Promise.all([field, fresh].map((one) => (one.seek(7), pictureOf(one))));
      const message = JSON.stringify([options, calls]);
      await expect.poll(async () => difference(...(await pictures())), { message }).toBe(0);
      fresh.destroy();
    }
    for (const { field } of walkers) field.destroy();
    await expect.poll(held).toEqual(before);
    // The walk loses contexts, and gives own stars to motions that cannot draw them.
    const provoked = /^(The WebGL context was lost|setStars\(\) draws nothing under motion)/;
    expect(errors.filter((message) => !provoked.test(message)).join()).toBe('');
  },
);
