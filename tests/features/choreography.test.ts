import { describe, expect, test } from 'vitest';
import { addBox, becomes, drawn, entries, setHidden } from '../support/fields.js';
import { difference, measure, pictureOf, pixelAt, shareOfPixels } from '../support/pictures.js';

const dots = { preset: 'classic', count: 100, speed: 0 };
const FOREVER = { duration: 3_600_000 };

describe.each(entries)('$name', ({ create, lose }) => {
  async function start(options) {
    const field = create(addBox(), { ...dots, ...options });
    await drawn(field);
    return field;
  }

  test('finished resolves at once at rest, and at the end of an ease', async () => {
    const field = await start();
    await field.finished;
    field.setOptions({ background: 'red' }, { duration: 400 });
    expect(await field.finished).toBeUndefined();
    expect(pixelAt(await pictureOf(field), 0, 0)).toEqual([255, 0, 0, 255]);
  });

  test('easing is any of CSS, and a bad one changes nothing', async () => {
    const field = await start();
    field.setOptions({ background: 'red' }, { ...FOREVER, easing: 'steps(5, start)' });
    await expect.poll(async () => pixelAt(await pictureOf(field), 0, 0)[0]).toBe(51);
    expect(() => field.setOptions({ size: 9 }, { easing: 'bounce' })).toThrow(
      'easing must be a CSS easing; got "bounce".',
    );
    expect(() => field.jump({ to: { size: -1 } })).toThrow(RangeError);
    expect(() => field.jump({ too: {} })).toThrow(/Did you mean "to"/);
    expect(field.options.size).toBe(3);
  });

  test('a jump draws streaks, and arrives', async () => {
    const field = await start();
    const lit = async () => shareOfPixels(await pictureOf(field), (r) => r > 30);
    const atRest = await lit();
    field.jump({ duration: 15_000 });
    await expect.poll(lit).toBeGreaterThan(1.5 * atRest);
    await field.jump({ duration: 300, to: { background: '#004', seed: 2 } });
    await becomes(field, 'idle');
    const arrived = (r, g, b) => !r && !g && b === 68;
    expect(shareOfPixels(await pictureOf(field), arrived)).toBeGreaterThan(0.8);
  });

  test('under reduced motion, a jump is a fade in which no star moves', async () => {
    const field = await start({ speed: 1, reducedMotion: 'always' });
    const before = await pictureOf(field);
    field.jump({ duration: 15_000 });
    let faded;
    await expect
      .poll(async () => measure((faded = await pictureOf(field))).light)
      .toBeLessThan(0.9 * measure(before).light);
    expect(faded.data.every((value, at) => value <= before.data[at])).toBe(true);
    await field.jump({ duration: 300 });
    expect(difference(await pictureOf(field), before)).toBe(0);
    expect(field.state).toBe('idle');
  });

  test.each([
    ['paused', (field) => field.pause()],
    ['hidden', () => setHidden(true)],
    ['lost', () => lose()],
    ['sought', (field) => field.seek(1)],
    ['destroyed', (field) => field.destroy()],
  ])('no promise hangs when the field is %s', async (cause, interrupt) => {
    const field = await start();
    field.setOptions({ size: 9 }, FOREVER);
    const promises = [field.finished, field.jump({ ...FOREVER, to: { background: 'red' } })];
    expect(await Promise.race([...promises, field.snapshot()])).toBeInstanceOf(Blob);
    await interrupt(field);
    await Promise.all([...promises, field.finished]);
    if (cause === 'paused') expect(pixelAt(await pictureOf(field), 0, 0)).toEqual([255, 0, 0, 255]);
  });
});

test('the worker entry has the presets of space', async () => {
  const field = entries[1].create(addBox(), { preset: 'spiral', count: 2000, paused: true });
  await drawn(field);
  expect(measure(await pictureOf(field)).light).toBeGreaterThan(20);
});
