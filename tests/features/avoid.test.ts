import { describe, expect, test, vi } from 'vitest';
import { presets } from '../../src/entries/index.js';
import { addHtml, drawn, entries, onPage } from '../support/fields.js';
import { difference, measure, pictureOf, pixelAt } from '../support/pictures.js';
import { screenshotOf } from '../support/screenshot.js';

const busy = { preset: 'classic', count: 20_000, avoid: 'h1, p', paused: true };
/** A match with no text, behind which the sky is plain. */
const box = (left, top, tag = 'p', size = 'width:60px;height:24px') =>
  `<${tag} style="position:absolute;margin:0;left:${left}px;top:${top}px;${size}"></${tag}>`;
/** Two blocks show the text's colour, and the spaces between them show what is behind it. */
const line = (style, text = `█${' '.repeat(10)}█`) =>
  `<h1 style="margin:0;white-space:pre;font:24px monospace;${style}">${text}</h1>`;
const addHero = (content, style = '') =>
  addHtml(
    `<div style="position:relative;box-sizing:border-box;width:400px;height:300px;${style}">${content}</div>`,
  );

async function frames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/** Waits until the page has not been measured for five frames. */
async function untilQuiet() {
  const read = vi.spyOn(Element.prototype, 'getBoundingClientRect');
  const readsInFiveFrames = async () => {
    read.mockClear();
    await frames(5);
    return read.mock.calls.length;
  };
  await expect.poll(readsInFiveFrames).toBe(0);
  read.mockRestore();
}

/** Every colour in a box of the viewport, as [r, g, b, a]. */
function colorsIn(picture, { left, top, right, bottom }, field) {
  const sky = field.canvas.getBoundingClientRect();
  const scale = picture.width / sky.width;
  const colors = new Set();
  for (let y = top - sky.top + 0.5; y < bottom - sky.top; y++) {
    for (let x = left - sky.left + 0.5; x < right - sky.left; x++) {
      colors.add(pixelAt(picture, Math.floor(x * scale), Math.floor(y * scale)).join());
    }
  }
  return [...colors].map((color) => color.split(',').map(Number));
}

const BLACK = [[0, 0, 0, 255]];
const behind = (element, field) =>
  expect.poll(async () => colorsIn(await pictureOf(field), element.getBoundingClientRect(), field));

function luminance(color) {
  const [r, g, b] = color
    .map((byte) => byte / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}
const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

function rectOfText(element) {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

/** The least contrast on screen, between a line's first block and what lies between its blocks. */
async function contrastOnScreen(hero, field) {
  const picture = await screenshotOf(hero);
  const { left, top, right, bottom } = rectOfText(hero.querySelector('h1'));
  const block = { left: left + 4, right: left + 10, top: top + 8, bottom: bottom - 8 };
  const inks = colorsIn(picture, block, field);
  const grounds = colorsIn(picture, { left: left + 17, right: right - 17, top, bottom }, field);
  // Translucent text is brighter over a star, and no star may be under the block.
  const best = (ground) => Math.max(...inks.map((ink) => contrast(ink, ground)));
  return Math.min(...grounds.map(best));
}

describe.each([
  ['white on black', '#000', [255, 255, 255], {}],
  ['grey on black, which has just 4.5:1', '#000', [117, 117, 117], {}],
  ['grey on white, which has just 4.5:1', '#fff', [118, 118, 118], { colors: '#204' }],
])('%s', (_, background, ink, more) => {
  test.each(Object.keys(presets))('has 4.5:1 on each frame of %s', async (preset) => {
    const hero = addHero(
      line(`color:rgb(${ink});font-size:40px`, 'Stars'),
      'padding:50px;height:150px;width:220px',
    );
    const options = { preset, background, ...more, count: 3000, paused: true, brightness: 3 };
    const field = onPage.create(hero, options);
    async function worstContrast() {
      let worst = Infinity;
      for (const seconds of [0, 1.7, 23]) {
        field.seek(seconds);
        for (const color of colorsIn(await pictureOf(field), rectOfText(hero.firstChild), field))
          worst = Math.min(worst, contrast(ink, color));
      }
      return worst;
    }
    expect(await worstContrast()).toBeLessThan(4.5);
    field.setOptions({ avoid: 'h1' });
    expect(await worstContrast()).toBeGreaterThanOrEqual(4.5);
  });
});

describe('on screen, text has 4.5:1 and not much more', () => {
  const onLight = { background: '#faf7f2', colors: '#000, #204, #c25' };
  const clipped = 'color:transparent;background-clip:text';
  test.each([
    ['white', 'color:#fff', {}, 5],
    ['a colour in oklch', 'color:oklch(0.8 0.15 80)', { background: '#012' }, 5],
    ['dark on a light page', 'color:#222', onLight, 5.2],
    ['black on a strong colour', 'color:#000', { ...onLight, background: '#f80' }, 6.5],
    ['translucent', 'color:#fffc;opacity:0.9', {}, 5.2],
    ['on a translucent card', 'color:#111;background:#fff6', onLight, 5.2],
    ['a gradient', `background-image:linear-gradient(#fc8 95%,#fff);${clipped}`, {}, 5],
    ['on a gradient', 'color:#fff', { background: 'linear-gradient(#001, #113)' }, 6.5],
    ['on the page, through a clear sky', 'color:#fff', { background: 'transparent' }, 6.5],
  ])('%s', async (_, style, options, most) => {
    const hero = addHero(line(style), 'padding:40px;width:260px;height:110px;background:#112');
    const field = onPage.create(hero, { ...busy, count: 1500, size: 5, brightness: 3, ...options });
    await drawn(field);
    await expect.poll(() => contrastOnScreen(hero, field)).toBeGreaterThanOrEqual(4.5);
    expect(await contrastOnScreen(hero, field)).toBeLessThan(most);
  });
});

test("it follows a change of the text's colour, and of the background", async () => {
  const hero = addHero(line('color:#fff'), 'padding:40px;width:260px;height:110px');
  const field = onPage.create(hero, { ...busy, count: 1500, size: 5 });
  await drawn(field);
  hero.firstChild.style.color = '#aaa';
  await expect.poll(() => contrastOnScreen(hero, field)).toBeGreaterThanOrEqual(4.5);
  field.setOptions({ background: '#222' });
  await behind(hero, field).toContainEqual([34, 34, 34, 255]);
  await expect.poll(() => contrastOnScreen(hero, field)).toBeGreaterThanOrEqual(4.5);
});

/** A sky's picture as it is, and then as `avoid` leaves it. */
async function withAndWithout(hero, options, avoid = 'h1') {
  const field = onPage.create(hero, { count: 3000, paused: true, ...options });
  const plain = await pictureOf(field);
  field.setOptions({ avoid });
  return { plain, dimmed: await pictureOf(field) };
}

test.each(['h1', ':has(> h1)'])('%s on the Milky Way leaves no band and no hole', async (avoid) => {
  const hero = addHero(line('color:#fff', 'Hello'), 'padding:136px 20px');
  const { plain, dimmed } = await withAndWithout(hero, { preset: 'deep' }, avoid);
  const kept = (area) => measure(dimmed, area).light / measure(plain, area).light;
  expect(kept([20, 136, 90, 164])).toBeGreaterThan(0.65);
  expect(kept([20, 136, 90, 164])).toBeLessThan(0.95);
  expect(kept([185, 0, 400, 300])).toBe(1);
  expect(kept([0, 0, 400, 45])).toBe(1);
});

test.each([
  ['transparent', line('color:transparent')],
  ['at no opacity', line('color:#fff;opacity:0')],
  ['hidden', line('color:#fff;visibility:hidden')],
  ['only for screen readers', line('color:#fff;width:1px;height:1px;overflow:hidden')],
  ['on an opaque button', `<div style="background:#fff">${line('color:#000')}</div>`],
])('text that is %s leaves the sky alone', async (_, content) => {
  const hero = addHero(content, 'width:200px;height:100px');
  const { plain, dimmed } = await withAndWithout(hero, { preset: 'classic' });
  expect(difference(plain, dimmed)).toBe(0);
});

test('a heading that fades in does not darken the sky on its way', async () => {
  const hero = addHero(line('color:#fff;opacity:0'), 'width:200px;height:60px');
  const field = onPage.create(hero, { ...busy, count: 1500, size: 5 });
  const light = async () => measure(await pictureOf(field), [0, 0, 170, 28]).light;
  const unguarded = await light();
  // It stays too faint to read, but never holds still.
  hero.firstChild.animate({ opacity: [0.2, 0.3] }, { duration: 997, iterations: Infinity });
  await expect.poll(light).toBeLessThan(0.7 * unguarded);
  expect(await light()).toBeGreaterThan(0.4 * unguarded);
});

test("it finds text in a match's shadow root, and keeps a sky in front off the letters", async () => {
  const hero = addHero('<p style="margin:40px;width:fit-content"></p>', 'display:flow-root');
  hero.firstChild.attachShadow({ mode: 'open' }).innerHTML = line('color:#fff');
  const field = onPage.create(hero, busy);
  const brightest = async () =>
    Math.max(
      ...colorsIn(await pictureOf(field), hero.firstChild.getBoundingClientRect(), field).map(
        ([red]) => red,
      ),
    );
  expect(await brightest()).toBeGreaterThan(100);
  expect(await brightest()).toBeLessThan(119);
  field.setOptions({ layer: 'front' });
  await expect.poll(brightest).toBe(0);
});

test.each(entries)(
  '$name, it follows layout and later content, and can be turned off',
  async ({ create }) => {
    const hero = addHero(box(20, 20));
    const [first, field] = [hero.firstChild, create(hero, busy)];
    await behind(first, field).toEqual(BLACK);
    first.style.left = '320px';
    await behind(first, field).toEqual(BLACK);
    hero.insertAdjacentHTML('beforeend', box(30, 250, 'h1'));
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
  const hero = addHero(box(20, 20));
  const field = onPage.create(hero, busy);
  await drawn(field);
  await untilQuiet();
  sheet.insertRule(`p { ${rule} }`);
  await Promise.all(hero.firstChild.getAnimations().map((animation) => animation.finished));
  await behind(hero.firstChild, field).toEqual(BLACK);
});

test('it follows text that scrolls over the sky, and the scale of its container', async () => {
  const far = addHero(box(300, 900), 'height:2000px').firstChild;
  const field = onPage.create('body', { ...busy, count: 60_000 });
  await drawn(field);
  scrollTo(0, 700);
  await behind(far, field).toEqual(BLACK);
  scrollTo(0, 0);
  const hero = addHero(box(300, 240), 'position:fixed;top:0;scale:0.5');
  await behind(hero.firstChild, onPage.create(hero, busy)).toEqual(BLACK);
});

test('a quiet frame reads no layout', async () => {
  const field = onPage.create(addHero(box(20, 20)), { ...busy, count: 99, paused: false });
  await drawn(field);
  await untilQuiet();
  const read = vi.spyOn(Element.prototype, 'getBoundingClientRect');
  await frames(12);
  expect(read).not.toHaveBeenCalled();
  document.querySelector('p').style.top = '50px';
  await frames(2);
  expect(read).toHaveBeenCalled();
  read.mockRestore();
});

test('any number of matches are covered, and the rest of the sky is not', async () => {
  const many = Array.from({ length: 144 }, (_, at) =>
    box((at % 12) * 9, Math.floor(at / 12) * 24, 'p', 'width:6px;height:6px'),
  );
  const hero = addHero(many.join('') + box(340, 20, 'div'));
  const field = onPage.create(hero, busy);
  const picture = await pictureOf(field);
  const colorsBehind = (element) => colorsIn(picture, element.getBoundingClientRect(), field);
  for (const match of hero.querySelectorAll('p')) expect(colorsBehind(match)).toEqual(BLACK);
  expect(colorsBehind(hero.lastChild).length).toBeGreaterThan(20);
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
      Object.assign(match.style, { transition: 'translate 1000s linear', translate: '300px' }),
  ],
  ['element.animate()', (match) => match.animate({ translate: ['0px', '300px'] }, 1_000_000)],
])('it keeps up with text that is moved by %s', async (_, move) => {
  const hero = addHero(box(20, 20));
  const field = onPage.create(hero, busy);
  await drawn(field);
  await untilQuiet();
  move(hero.firstChild);
  const [animation] = hero.firstChild.getAnimations();
  // By then the change of style has settled, and only the animation tells of the move.
  await frames(8);
  animation.currentTime = 600_000;
  await behind(hero.firstChild, field).toEqual(BLACK);
});

test('fields share one measurement of each match in a frame, and hidden ones take none', async () => {
  const list = addHtml(`<div style="height:0;overflow:clip">${'<p>a</p>'.repeat(200)}</div>`);
  const addFields = (style) =>
    [1, 2, 3].map(() => onPage.create(addHero('', `height:50px;${style}`), { ...busy, count: 9 }));
  async function measuredInAFrame() {
    await untilQuiet();
    const read = vi.spyOn(list.firstChild, 'getBoundingClientRect');
    for (let frame = 0; frame < 10; frame++) {
      list.lastChild.textContent = frame;
      await frames(1);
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
