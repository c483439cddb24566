import { describe, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import '../../src/entries/figure.js';
import { addHtml, entries, onPage } from '../support/fields.js';
import { measure, pictureOf } from '../support/pictures.js';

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

/** What the browser itself paints there, at one pixel for each CSS pixel. */
async function painted(element) {
  const base64 = await page.screenshot({ element, save: false });
  const bitmap = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${base64}`)).blob(),
  );
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d');
  context.drawImage(bitmap, 0, 0, WIDTH, HEIGHT);
  return context.getImageData(0, 0, WIDTH, HEIGHT);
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
  const letters = await painted(hero);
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
      'spaced and transformed',
      'wide  apart now',
      'letter-spacing:7px;text-transform:uppercase;text-align:center',
    ],
    [
      'right to left, with a number and Latin',
      'שלום 42 عالم جميل (star)',
      'direction:rtl;font-family:sans-serif',
    ],
    ['CJK, which wraps anywhere', '星は空に輝いている、今夜も', ''],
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
