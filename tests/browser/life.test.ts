import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addBox,
  addHtml,
  becomes,
  drawn,
  engines,
  inWorker,
  onPage,
  setHidden,
  ticks,
} from '../support/fields.js';
import { held } from '../support/leaks.js';
import { difference, measure, pictureOf } from '../support/pictures.js';

const dots = { preset: 'classic', count: 100 };

test('the leak count sees a live field', async () => {
  const before = held();
  await drawn(onPage.create(addBox(), dots));
  inWorker.create(addBox(), dots);
  for (const [name, count] of Object.entries(held()))
    expect(count, name).toBeGreaterThan(before[name]);
});

test("a worker goes on drawing while the page's thread is blocked", async () => {
  await drawn(inWorker.create(addBox(), dots));
  const before = await inWorker.counts();
  for (const end = performance.now() + 1000; performance.now() < end;);
  expect((await inWorker.counts()).draws - before.draws).toBeGreaterThan(5);
});

describe.each(engines)('$name', ({ create, lose, restore }) => {
  test('200 mounts leave a live field drawing, and nothing behind', async () => {
    const survivor = create(addBox(), dots);
    await drawn(survivor);
    // Just after an event, the survivor has no timer for the next.
    await new Promise((resolve) => survivor.on('stats', resolve));
    const box = addBox();
    const [before, markup] = [held(), box.outerHTML];
    for (let mounts = 0; mounts < 200; mounts++) {
      const field = create(box, dots);
      if (mounts % 10 === 0) await field.snapshot();
      field.destroy();
    }
    await expect.poll(held).toEqual(before);
    expect(box.outerHTML).toBe(markup);
    expect(survivor.state).toBe('running');
    expect(measure(await pictureOf(survivor)).light).toBeGreaterThan(100);
  });

  const patch = fc.record(
    {
      preset: fc.constantFrom('classic', 'warp', 'snow', 'cruise'),
      count: fc.integer({ min: 1, max: 900 }),
      speed: fc.constantFrom(0, 1, -4),
      seed: fc.nat(2),
      colors: fc.constantFrom('stellar', 'gold'),
    },
    { requiredKeys: [] },
  );
  const action = fc.oneof(
    fc.tuple(fc.constant('set'), patch, fc.constantFrom(0, 60)),
    fc.tuple(
      fc.constant('resize'),
      fc.integer({ min: 40, max: 160 }),
      fc.integer({ min: 40, max: 160 }),
    ),
    fc.tuple(fc.constant('seek'), fc.integer({ min: -100, max: 1e7 })),
    {
      weight: 4,
      arbitrary: fc.tuple(
        fc.constantFrom('pause', 'play', 'hide', 'show', 'lose', 'restore', 'wait', 'badPatch'),
      ),
    },
  );

  test('any sequence of calls and page events keeps the state, the picture and the page right', async () => {
    const run = async (actions, destroyEarly) => {
      const box = addBox(100, 100);
      const before = held();
      const field = create(box, dots);
      const model = { paused: false, hidden: false, lost: false };
      await drawn(field);
      const reported = () => new Promise((resolve) => field.on('error', resolve));
      const perform = {
        set: (options, duration) => field.setOptions(options, { duration }),
        resize: (width, height) =>
          Object.assign(box.style, { width: `${width}px`, height: `${height}px` }),
        seek: (seconds) => field.seek(seconds),
        pause: () => (field.pause(), (model.paused = true)),
        play: () => (field.play(), (model.paused = false)),
        hide: () => setHidden((model.hidden = true)),
        show: () => setHidden((model.hidden = false)),
        lose: async () =>
          model.lost || ((model.lost = true), await Promise.all([reported(), lose()]), ticks(1)),
        restore: async () => model.lost && ((model.lost = false), restore()),
        wait: () => ticks(2),
        badPatch: () => expect(() => field.setOptions({ speed: 3, count: -1 })).toThrow(RangeError),
      };
      const expectedState = () => {
        if (model.lost) return 'lost';
        if (model.paused) return 'paused';
        return model.hidden || !field.options.speed ? 'idle' : 'running';
      };

      try {
        for (const [name, ...args] of actions) {
          await perform[name](...args);
          await becomes(field, expectedState());
        }
        if (!destroyEarly) {
          for (const name of ['restore', 'show', 'pause']) await perform[name]();
          await becomes(field, 'paused');
          const fresh = onPage.create(addBox(box.clientWidth, box.clientHeight), field.options);
          fresh.seek(7);
          const expected = await pictureOf(fresh);
          fresh.destroy();
          await expect
            .poll(async () => (field.seek(7), difference(await pictureOf(field), expected)))
            .toBe(0);
        }
      } finally {
        field.destroy();
        setHidden(false);
        for (const holder of [...document.querySelectorAll('div[style*=width]')]) holder.remove();
      }
      expect(field.state).toBe('destroyed');
      await expect.poll(held).toEqual(before);
    };
    const sequences = fc.array(action, { minLength: 4, maxLength: 12 });
    await fc.assert(fc.asyncProperty(sequences, fc.boolean(), run), {
      seed: 2026,
      numRuns: 16,
      endOnFailure: true,
    });
  });
});

test('a canvas that belongs to a worker is unsupported on the page, and nothing throws', async () => {
  const canvas = addHtml('<canvas></canvas>');
  canvas.transferControlToOffscreen();
  const field = onPage.create(canvas, { pixelRatio: 0.5 });
  field.seek(1);
  expect(field.state).toBe('unsupported');
  field.destroy();
});
