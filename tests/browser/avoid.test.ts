import { describe, expect, test, vi } from 'vitest';
import { presets } from '../../src/entries/index.js';
import { MAX_REGIONS } from '../../src/features/avoid/options.js';
import { addHtml, drawn, entries, onPage, sleep } from '../support/fields.js';
import { pictureOf, pixelAt } from '../support/pictures.js';

const busy = { preset: 'classic', count: 20_000, avoid: 'h1, p', paused: true };
const text = (left, top, tag = 'p', size = 'width:60px;height:24px') =>
  `<${tag} style="position:absolute;margin:0;left:${left}px;top:${top}px;${size}"></${tag}>`;
const addHero = (content, style = '') =>
  addHtml(`<div style="position:relative;width:400px;height:300px;${style}">${content}</div>`);

/** Every colour behind an element, as [r, g, b, a]. */
function colorsBehind(picture, element, field) {
  const [box, sky] = [element, field.canvas].map((one) => one.getBoundingClientRect());
  const scale = picture.width / sky.width;
  const colors = new Set();
  for (let y = box.top - sky.top + 0.5; y < box.bottom - sky.top; y++) {
    for (let x = box.left - sky.left + 0.5; x < box.right - sky.left; x++) {
      colors.add(pixelAt(picture, Math.floor(x * scale), Math.floor(y * scale)).join());
    }
  }
  return [...colors].map((color) => color.split(',').map(Number));
}

const BLACK = [[0, 0, 0, 255]];
const behind = (element, field) =>
  expect.poll(async () => colorsBehind(await pictureOf(field), element, field));

function luminance(color) {
  const [r, g, b] = color
    .map((byte) => byte / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}
const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

describe.each([
  ['grey on black', '#000', [117, 117, 117], {}],
  ['grey on white', '#fff', [118, 118, 118], { colors: '#204' }],
])('%s, which has just 4.5:1', (_, background, ink, more) => {
  test.each(Object.keys(presets))('keeps it on each frame of %s', async (preset) => {
    const hero = addHero(text(120, 120, 'h1', 'width:160px;height:60px'));
    const field = onPage.create(hero, { preset, background, ...more, count: 3000, paused: true });
    async function worstContrast() {
      let worst = Infinity;
      for (const seconds of [0, 1.7, 23]) {
        field.seek(seconds);
        for (const color of colorsBehind(await pictureOf(field), hero.firstChild, field))
          worst = Math.min(worst, contrast(ink, color));
      }
      return worst;
    }
    expect(await worstContrast()).toBeLessThan(4.5);
    field.setOptions({ avoid: 'h1' });
    expect(await worstContrast()).toBeGreaterThanOrEqual(4.5);
  });
});

test.each(entries)(
  '$name, it follows layout and later content, and can be turned off',
  async ({ create }) => {
    const hero = addHero(text(20, 20));
    const [first, field] = [hero.firstChild, create(hero, busy)];
    await behind(first, field).toEqual(BLACK);
    first.style.left = '320px';
    await behind(first, field).toEqual(BLACK);
    hero.insertAdjacentHTML('beforeend', text(30, 250, 'h1'));
    await behind(hero.lastChild, field).toEqual(BLACK);
    field.setOptions({ avoid: '' });
    await behind(first, field).not.toEqual(BLACK);
  },
);

test.each([
  ['a rule that resizes it', 'width: 300px !important'],
  ['a transition', 'transition: translate 0.3s; translate: 250px 200px'],
])('it follows %s', async (_, rule) => {
  const { sheet } = addHtml('<style></style>');
  const hero = addHero(text(20, 20));
  const field = onPage.create(hero, busy);
  await drawn(field);
  await sleep(150);
  sheet.insertRule(`p { ${rule} }`);
  await Promise.all(hero.firstChild.getAnimations().map((animation) => animation.finished));
  await behind(hero.firstChild, field).toEqual(BLACK);
});

test('it follows text that scrolls over the sky, and the scale of its container', async () => {
  const far = addHero(text(300, 900), 'height:2000px').firstChild;
  const field = onPage.create('body', { ...busy, count: 60_000 });
  await drawn(field);
  scrollTo(0, 700);
  await behind(far, field).toEqual(BLACK);
  scrollTo(0, 0);
  const hero = addHero(text(300, 240), 'position:fixed;top:0;scale:0.5');
  await behind(hero.firstChild, onPage.create(hero, busy)).toEqual(BLACK);
});

test('a quiet frame reads no layout', async () => {
  const field = onPage.create(addHero(text(20, 20)), { ...busy, count: 99, paused: false });
  await drawn(field);
  const frames = async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  };
  await frames(12);
  const read = vi.spyOn(Element.prototype, 'getBoundingClientRect');
  await frames(12);
  expect(read).not.toHaveBeenCalled();
  document.querySelector('p').style.top = '50px';
  await frames(2);
  expect(read).toHaveBeenCalled();
  read.mockRestore();
});

test('past the limit, every match is still covered and the rest of the sky is not', async () => {
  const many = Array.from({ length: 3 * MAX_REGIONS }, (_, at) =>
    text((at % 12) * 9, Math.floor(at / 12) * 24, 'p', 'width:6px;height:6px'),
  );
  const hero = addHero(many.join('') + text(340, 20, 'div'));
  const field = onPage.create(hero, busy);
  const picture = await pictureOf(field);
  for (const match of hero.querySelectorAll('p'))
    expect(colorsBehind(picture, match, field)).toEqual(BLACK);
  expect(colorsBehind(picture, hero.lastChild, field).length).toBeGreaterThan(20);
});

test('a bad selector is a clear error', () => {
  expect(() => onPage.create(addHero(''), { avoid: 'h1,, p' })).toThrow(
    'avoid must be a CSS selector; got "h1,, p".',
  );
});

test.each([
  [
    'a slow transition',
    (match) =>
      Object.assign(match.style, { transition: 'translate 3s ease-in-out', translate: '300px' }),
  ],
  [
    'element.animate()',
    (match) =>
      match.animate(
        { translate: ['0px', '300px'] },
        { duration: 3000, easing: 'ease-in-out', fill: 'forwards' },
      ),
  ],
])('it keeps up with text that is moved by %s', async (_, move) => {
  const hero = addHero(text(20, 20));
  const field = onPage.create(hero, busy);
  await drawn(field);
  await sleep(150);
  move(hero.firstChild);
  const [animation] = hero.firstChild.getAnimations();
  // It is all but stopped midway, so that the snapshot and the text agree on the moment.
  await sleep(400);
  Object.assign(animation, { playbackRate: 1e-4, currentTime: 1800 });
  await behind(hero.firstChild, field).toEqual(BLACK);
});

test('fields share one measurement of each match in a frame, and hidden ones take none', async () => {
  const list = addHtml(`<div style="height:0;overflow:clip">${'<p>a</p>'.repeat(200)}</div>`);
  const addFields = (style) =>
    [1, 2, 3].map(() => onPage.create(addHero('', `height:50px;${style}`), { ...busy, count: 9 }));
  async function measuredInAFrame() {
    await sleep(200);
    const read = vi.spyOn(list.firstChild, 'getBoundingClientRect');
    for (let frame = 0; frame < 10; frame++) {
      list.lastChild.textContent = frame;
      await new Promise(requestAnimationFrame);
    }
    const { length } = read.mock.calls;
    read.mockRestore();
    return length / 10;
  }
  addFields('display:none');
  expect(await measuredInAFrame()).toBe(0);
  await Promise.all(addFields('').map(drawn));
  const measured = await measuredInAFrame();
  expect(measured).toBeGreaterThan(0);
  expect(measured).toBeLessThanOrEqual(1.1);
});
