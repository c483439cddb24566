import { describe, expect, test } from 'vitest';
import { createRenderer } from '../../src/entries/index.js';
import '../../src/entries/story.js';
import { optionNames, optionTable } from '../../src/options/table.js';
import { addHtml, drawn, entries, onPage } from '../support/fields.js';
import { pictureOf, pixelAt, shareOfPixels } from '../support/pictures.js';
import { makeContext } from '../support/sky.js';

const dots = { preset: 'classic', count: 40, size: 8, paused: true };
const addBox = (style = '', tag = 'div') =>
  addHtml(`<${tag} style="display:block;width:200px;height:120px;${style}"></${tag}>`);
const background = (field) =>
  expect.poll(async () => pixelAt(await pictureOf(field), 0, 0).slice(0, 3));
const stars = (field, test) => expect.poll(async () => shareOfPixels(await pictureOf(field), test));
const isRed = (r, g, b) => r > 150 && !g && !b;
const isGreen = (r, g, b) => g > 150 && !r && !b;

/** A transition starts, and is reported, within two frames. */
async function frames() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

function errorsOf(field) {
  const errors = [];
  field.on('error', ({ message }) => errors.push(message));
  return errors;
}

describe.each(entries)('$name', ({ create, counts }) => {
  test.each(['div', 'canvas', 'body'])(
    'colours resolve at a %s, and follow a class on html',
    async (tag) => {
      addHtml(
        '<style>body { --sky: #000; color: red } .dark body { --sky: #003; color: lime }</style>',
      );
      const target = tag === 'body' ? tag : addBox('', tag);
      const field = create(target, { ...dots, colors: 'currentcolor', background: 'var(--sky)' });
      await stars(field, isRed).toBeGreaterThan(0);
      await frames();
      const { draws } = await counts();
      document.documentElement.className = 'dark';
      // Drawn unasked, although it is paused.
      await expect.poll(async () => (await counts()).draws).toBeGreaterThan(draws);
      await background(field).toEqual([0, 0, 51]);
      await stars(field, (r, g) => g > 150 && !r).toBeGreaterThan(0);
      expect(field.options.background).toBe('var(--sky)');
    },
  );

  test('one that does not resolve keeps its last good colour, with one error that names it', async () => {
    const box = addBox('--a: red; --b: blue');
    const field = create(box, { ...dots, colors: ['var(--a)', 'var(--b)'] });
    const errors = errorsOf(field);
    await drawn(field);
    box.style.setProperty('--a', '12px');
    await expect
      .poll(() => errors)
      .toEqual(['colors has "var(--a)", which is not a colour at the target.']);
    box.style.setProperty('--b', 'lime');
    await stars(field, isGreen).toBeGreaterThan(0);
    await stars(field, isRed).toBeGreaterThan(0);
    expect(errors).toHaveLength(1);
  });
});

const { create } = onPage;

test.each([
  ['rgb(var(--channels))', '--channels: 0 0 255', '--channels: 255 0 0'],
  ['var(--unset, blue)', '', '--unset: red'],
  ['color-mix(in srgb, currentcolor, currentcolor)', 'color: blue', 'color: red'],
  ['rgb(from var(--c) b g r)', '--c: red', '--c: blue'],
  ['light-dark(blue, red)', 'color-scheme: light', 'color-scheme: dark'],
  ['var(--c)', '--c: blue', '--c: red; transition: none !important'],
  ['currentcolor', 'color: blue; transition: color 0.2s', 'color: red'],
])('%s follows "%s" to "%s"', async (color, before, after) => {
  const box = addBox(before);
  const field = create(box, { count: 0, background: color });
  await background(field).toEqual([0, 0, 255]);
  await frames();
  box.style.cssText += after;
  await background(field).toEqual([255, 0, 0]);
});

test('it follows a rule that changes no element, a move, and a change while hidden', async () => {
  const { sheet } = addHtml('<style>.themed { --c: blue }</style>');
  const box = document.createElement('div');
  box.style.cssText = 'width:50px;height:50px';
  const field = create(box, { count: 0, background: 'var(--c)' });
  const errors = errorsOf(field);
  addHtml('<div class="themed"></div>').append(box);
  await background(field).toEqual([0, 0, 255]);
  await frames();
  sheet.insertRule('.themed { --c: red }', 1);
  await background(field).toEqual([255, 0, 0]);
  addHtml('<div style="--c: lime"></div>').append(box);
  await background(field).toEqual([0, 255, 0]);
  box.hidden = true;
  await frames();
  box.style.setProperty('--c', '#fff');
  await frames();
  box.hidden = false;
  await background(field).toEqual([255, 255, 255]);
  expect(errors).toEqual([]);
});

test("the page's own listeners hear nothing of it", async () => {
  const box = addBox('--c: blue');
  const heard = [];
  for (const type of ['transitionrun', 'transitionend'])
    box.addEventListener(type, () => heard.push(type));
  const field = create(box, { count: 0, background: 'var(--c)' });
  await frames();
  box.style.setProperty('--c', 'red');
  await background(field).toEqual([255, 0, 0]);
  await frames();
  expect(heard).toEqual([]);
});

test.each(optionNames.filter((name) => optionTable[name].kind.startsWith('color')))(
  '%s with a missing variable is an error event, and the preset shows',
  async (name) => {
    const field = create(addBox(), { ...dots, [name]: 'var(--missing)' });
    const errors = errorsOf(field);
    await expect
      .poll(() => errors)
      .toEqual([expect.stringMatching(`^${name} has "var\\(--missing\\)"`)]);
    await background(field).toEqual([0, 0, 0]);
    await stars(field, (r, g, b) => r + g + b > 600).toBeGreaterThan(0);
  },
);

test.each([
  { background: 'url(sky.png)' },
  { background: 'linear-gradient(red, blue), url(sky.png)' },
  { background: 'var(--sky, url(sky.png))' },
  { background: 'linear-gradient(red, blurple)' },
  { background: 'inherit' },
  { colors: 'linear-gradient(red, blue)' },
])('%j is refused', (options) => {
  expect(() => create(addBox(), options)).toThrow(RangeError);
});

test('a renderer, which has no target, refuses a theme colour', () => {
  const create = () => createRenderer(makeContext(9, 9), { colors: 'var(--c)' });
  expect(create).toThrow(/colors must be .* Only a sky on a page can work that one out/);
});

test('a variable that holds a url() beside its gradient is refused, and fetches nothing', async () => {
  const box = addBox();
  box.style.setProperty('--hero', 'linear-gradient(red, blue), url("/spy.png?a=1&b=<2>")');
  const field = onPage.create(box, { count: 0, background: 'var(--hero)' });
  const error = await new Promise((resolve) => field.on('error', resolve));
  expect(error.message).toBe('background has "var(--hero)", which is not a colour at the target.');
  expect(getComputedStyle(field.canvas).backgroundImage).not.toMatch(/spy|255/);
  expect(pixelAt(await pictureOf(field), 5, 5)).toEqual([2, 3, 10, 255]);
});

test('a colour that only a later keyframe has is followed too, and harms no other', async () => {
  const box = addBox('--first: blue; --last: red');
  const field = create(box, { count: 0, progress: 0 });
  const errors = errorsOf(field);
  field.setKeyframes(['var(--first)', 'var(--last)'].map((color) => ({ background: color })));
  await background(field).toEqual([0, 0, 255]);
  await frames();
  box.style.setProperty('--last', 'lime');
  field.setOptions({ progress: 0.4 });
  await background(field).toEqual([0, 102, 153]);
  box.style.setProperty('--first', 'red');
  await background(field).toEqual([153, 102, 0]);
  expect(errors).toEqual([]);
});
