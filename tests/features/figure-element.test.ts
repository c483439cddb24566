// That stars stand where an element was traced. trace.test.ts has the many ways to set a heading.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import '../../src/entries/figure.js';
import { addHtml, entries, onPage } from '../support/fields.js';
import { measure, pictureOf } from '../support/pictures.js';
import { screenshotOf } from '../support/screenshot.js';

const [WIDTH, HEIGHT] = [320, 160];
/** Only the figure is red. */
const options = {
  count: 20_000,
  colors: '#00f',
  background: '#000',
  figure: 'element(#title)',
  figureColors: 'own',
  paused: true,
  pixelRatio: 1,
};

function addHero(content, style = '', entry = onPage) {
  const hero = addHtml(
    `<div style="width:${WIDTH}px;height:${HEIGHT}px;overflow:hidden"><h1 id="title" style="margin:13.3px 17.6px;color:red;font:bold 38px/1.3 serif;${style}">${content}</h1></div>`,
  );
  const field = entry.create(hero, options);
  const errors = [];
  field.on('error', ({ message }) => errors.push(message));
  return { field, errors, hero, title: hero.firstElementChild };
}

/** The cosine of two pictures' red in a range of columns, with the second shifted. */
function likeness(a, b, [from, to], dx = 0, dy = 0) {
  let [both, first, second] = [0, 0, 0];
  for (let y = 3; y < HEIGHT - 3; y++) {
    for (let x = from; x < to; x++) {
      const [one, other] = [a.data[4 * (y * WIDTH + x)], b.data[4 * ((y + dy) * WIDTH + x + dx)]];
      both += one * other;
      first += one * one;
      second += other * other;
    }
  }
  return both / Math.sqrt(first * second);
}

/** In each half, the stars match the letters, and better than if they were two pixels away. */
function expectOn(letters, stars) {
  for (const half of [
    [3, WIDTH / 2],
    [WIDTH / 2, WIDTH - 3],
  ]) {
    const inPlace = likeness(letters, stars, half);
    expect(inPlace).toBeGreaterThan(0.7);
    for (const [dx, dy] of [
      [2, 0],
      [-2, 0],
      [0, 2],
      [0, -2],
    ]) {
      expect(likeness(letters, stars, half, dx, dy)).toBeLessThan(inPlace);
    }
  }
}

async function expectOnLetters({ field, hero }) {
  field.canvas.style.setProperty('opacity', '0', 'important');
  hero.style.background = '#000';
  const letters = await screenshotOf(hero);
  await expect.poll(async () => expectOn(letters, await pictureOf(field))).toBeUndefined();
}

describe('the stars sit on the letters', () => {
  test.each([
    [
      'wrapped and nested',
      'Every <i style="font-size:52px">star</i> has <span>a</span>n office',
      '',
    ],
    [
      'right to left, with a number and Latin',
      'שלום 42 عالم جميل (star)',
      'direction:rtl;font-family:sans-serif',
    ],
    ['scaled', 'Small stars shine', 'scale:.8;text-align:center'],
    [
      'an inline SVG',
      '<svg width="280" height="90" viewBox="0 0 28 9" style="fill:currentColor"><path d="M0 0h9L5 9zM17 9h9L21 0z"/></svg>',
      '',
    ],
  ])('%s', (_, content, style) => expectOnLetters(addHero(content, style)));

  test('through a resize, and a font that loads late', async () => {
    const shown = addHero('Late arrivals welcome here', 'font-family:Late,monospace');
    await pictureOf(shown.field);
    shown.title.style.marginLeft = '70px';
    await expectOnLetters(shown);
    const face = new FontFace(
      'Late',
      'local("DejaVu Serif"), local("Georgia"), local("Liberation Serif")',
    );
    document.fonts.add(face);
    await face.load();
    await expectOnLetters(shown);
    document.fonts.delete(face);
  });
});

const centreOf = async (field, channel = 0) => measure(await pictureOf(field), undefined, channel);

test.each(entries)('$name, the stars follow a scroll', async (entry) => {
  const { field, title } = addHero(
    '<p style="margin:60px 0 900px">Orion</p>',
    'height:140px;overflow:hidden',
    entry,
  );
  const before = await centreOf(field);
  title.scrollTop = 40;
  await expect.poll(async () => before.y - (await centreOf(field)).y).toBeCloseTo(40, 0);
});

test("transparent text is traced, in the stars' colours", async () => {
  const { field, errors } = addHero('██', 'color:transparent');
  const picture = await pictureOf(field);
  expect(measure(picture, [25, 25, 65, 50], 2).mean).toBeGreaterThan(
    3 * measure(picture, [150, 80, 300, 150], 2).mean,
  );
  expect(errors).toEqual([]);
});

test('a canvas and an image are traced where they stand', async () => {
  const { field, title } = addHero('');
  const canvas = Object.assign(document.createElement('canvas'), { width: 60, height: 60 });
  canvas.getContext('2d').fillStyle = 'red';
  canvas.getContext('2d').fillRect(10, 10, 40, 40);
  const image = Object.assign(new Image(), { src: canvas.toDataURL() });
  image.style.marginLeft = '100px';
  for (const picture of [canvas, image]) {
    title.replaceChildren(picture);
    const middle = () =>
      picture.getBoundingClientRect().x - field.canvas.getBoundingClientRect().x + 30;
    // Each lit pixel counts alike, since the stars' light is uneven.
    const lit = ({ width, height, data }) => ({
      width,
      height,
      data: data.map((level) => 255 * (level > 60)),
    });
    await expect
      .poll(async () => Math.abs(measure(lit(await pictureOf(field)), undefined, 0).x - middle()))
      .toBeLessThan(1);
  }
});

test('an element that is absent or too long is one error, and is shown once it is mended', async () => {
  const { field, errors, title } = addHero('a '.repeat(300));
  await expect.poll(() => errors).toEqual([expect.stringMatching(/over 500 characters/)]);
  title.id = '';
  await expect.poll(() => errors[1]).toMatch(/matches nothing/);
  Object.assign(title, { id: 'title', textContent: 'Here' });
  await expect.poll(async () => (await centreOf(field)).light).toBeGreaterThan(200);
  expect(errors).toHaveLength(2);
});

test.each(['opacity:0', 'color:transparent!important'])(
  'a heading that hides by %s keeps its stars and its colour through new words',
  async (rule) => {
    const { hero, title } = addHero('Two words then more');
    addHtml(`<style>#title[data-starry]{${rule}}</style>`);
    await expect.poll(() => title.hasAttribute('data-starry')).toBe(true);
    title.textContent = 'Quite another heading now';
    const plain = addHtml(hero.outerHTML.replace('id="title"', ''));
    plain.style.background = '#000';
    const letters = await screenshotOf(plain);
    await expect.poll(async () => expectOn(letters, await screenshotOf(hero))).toBeUndefined();
    expect(title.hasAttribute('data-starry')).toBe(true);
  },
);

test('avoid dims the sky behind a heading, and leaves its figure alone', async () => {
  const { field } = addHero('██ Orion', 'color:#f44');
  const area = [20, 15, 200, 60];
  const lightOf = async (channel) => measure(await pictureOf(field), area, channel).light;
  field.setOptions({ colors: '#0ff', avoid: '#absent' });
  const [figure, sky] = [await lightOf(0), await lightOf(2)];
  field.setOptions({ avoid: '#title' });
  expect(await lightOf(2)).toBeLessThan(0.9 * sky);
  expect((await lightOf(0)) / figure).toBeCloseTo(1, 2);
  expect(figure).toBeGreaterThan(500);
});

test('the target itself can be the figure, and its sky is no part of it', async () => {
  const shown = addHero('The whole of the hero');
  shown.hero.id = 'hero';
  shown.field.setOptions({ figure: 'element(#hero)' });
  await expectOnLetters(shown);
});

test('where canvas reads are made up, there is one error, a plain sky and a visible heading', async () => {
  const read = vi
    .spyOn(CanvasRenderingContext2D.prototype, 'getImageData')
    .mockImplementation((x, y, width, height) => {
      const noise = new Uint8ClampedArray(4 * width * height).map((_, at) => (at * 73) % 256);
      return new ImageData(noise, width);
    });
  onTestFinished(() => read.mockRestore());
  const { field, errors, title } = addHero('Private');
  expect((await centreOf(field)).light).toBeLessThan(100);
  await expect.poll(() => errors).toEqual([expect.stringMatching(/privacy settings/)]);
  expect(title.hasAttribute('data-starry')).toBe(false);
});
