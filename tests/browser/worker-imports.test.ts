// The page has fewer features than the worker, which has them all. The tests run in order.
import { expect, onTestFinished, test } from 'vitest';
import { createStarfield } from '../../src/entries/lite.js';
import { createStarfield as inWorker, presets } from '../../src/entries/worker.js';
import { difference, pictureOf } from '../support/pictures.js';

/** The same still sky, in the worker and on the page's thread. */
function bothWays(preset) {
  const fields = [inWorker, createStarfield].map((create) => {
    const box = document.body.appendChild(document.createElement('div'));
    box.style.cssText = 'width:200px;height:120px';
    const field = create(box, { preset, count: 2000, paused: true });
    onTestFinished(() => (field.destroy(), box.remove()));
    return field;
  });
  const unlike = async () => difference(...(await Promise.all(fields.map(pictureOf))));
  return { fields, unlike };
}

test.each(Object.keys(presets))(
  "%s is the same in the worker as on the page's thread",
  async (preset) => {
    const { fields, unlike } = bothWays(preset);
    await expect.poll(unlike).toBe(0);
    expect(fields.map(({ state }) => state)).toEqual(['paused', 'paused']);
  },
);

test('a change of preset is the same too', async () => {
  const { fields, unlike } = bothWays('cruise');
  for (const field of fields) field.setOptions({ preset: 'voyage' });
  await expect.poll(unlike).toBe(0);
});

test('a late feature reaches both', async () => {
  const { fields, unlike } = bothWays('spiral');
  await expect.poll(unlike).toBe(0);
  const before = await pictureOf(fields[0]);

  await import('../../src/entries/touch.js');
  for (const field of fields) field.setOptions({ blackHole: 0.2 });
  expect(await unlike()).toBe(0);
  expect(difference(await pictureOf(fields[0]), before)).toBeGreaterThan(50);
});
