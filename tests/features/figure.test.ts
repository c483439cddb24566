import { describe, expect, test } from 'vitest';
import { renderImage } from '../../src/entries/export.js';
import { LocalSky } from '../../src/renderer/local-sky.js';
import { withView } from '../../src/sky/frame.js';
import { addBox, becomes, entries, onPage, setReducedMotion } from '../support/fields.js';
import {
  decode,
  difference,
  measure,
  pictureOf,
  readPicture,
  shareOfPixels,
} from '../support/pictures.js';
import { makeSky } from '../support/sky.js';

const [WIDTH, HEIGHT] = [240, 120];
const white = { count: 3000, colors: '#fff', background: '#000', figureFont: 'sans-serif' };
/** Fitted, this is a square of about 75 px in the middle. */
const SQUARE = '■';
const INSIDE = [90, 30, 150, 90];
const BESIDE = [0, 0, 60, 120];
const contrast = (picture, box = INSIDE) =>
  measure(picture, box).mean / measure(picture, BESIDE).mean;
const meanDifference = (a, b) =>
  a.data.reduce((sum, value, at) => sum + Math.abs(value - b.data[at]), 0) / a.data.length;

const svg = (content) =>
  `url(data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">${content}</svg>`)})`;
const LEFT = svg('<rect width=".8" height="1" fill="red"/>');
const RIGHT = svg('<rect x="1.2" width=".8" height="1" fill="red"/>');
const sideOf = (picture) => Math.round((measure(picture, undefined, 0).x - WIDTH / 2) / 40);
/** Only the figure is red. */
const red = { count: 3000, colors: '#00f', background: '#000', figureColors: 'own' };

/** A sky that the test moves through time. */
function run(options) {
  const { gl, painter, frame } = makeSky(WIDTH, HEIGHT);
  const sky = new LocalSky(options, (message) => expect.unreachable(message), frame({}, 0).view);
  function draw(made) {
    painter.finish(made);
    painter.clear(made);
    painter.draw(made);
    return readPicture(gl);
  }
  return { sky, draw, step: (seconds, elapsed) => draw(sky.advance(seconds, elapsed)) };
}

function open(entry, options) {
  const field = entry.create(addBox(WIDTH, HEIGHT), { pixelRatio: 1, ...options });
  const errors = [];
  field.on('error', ({ message }) => errors.push(message));
  return { field, errors };
}

describe('the picture', () => {
  test.each(['fly', 'radial', 'drift', 'free'])(
    'under %s, stars form the figure and leave a sky',
    (motion) => {
      const { draw } = makeSky(WIDTH, HEIGHT);
      const plain = draw({ ...white, motion }, 3);
      const formed = draw({ ...white, motion, figure: SQUARE }, 3);
      expect(contrast(formed)).toBeGreaterThan(4);
      const left = measure(formed, BESIDE).light / measure(plain, BESIDE).light;
      expect(left).toBeGreaterThan(0.15);
      // The stars of a 3D scene stay where they are.
      if (motion === 'free') expect(left).toBeCloseTo(1, 1);
      else expect(left).toBeLessThan(0.7);
      expect(difference(draw({ ...white, motion, figure: SQUARE, gather: 0 }, 3), plain)).toBe(0);
    },
  );

  test('it forms in front of the galaxy', () => {
    const { draw } = makeSky(WIDTH, HEIGHT);
    const options = { ...white, motion: 'orbit', center: [0.5, 0.5] };
    const [plain, formed] = ['', '■     ■'].map((figure) => draw({ ...options, figure }, 3));
    const box = [20, 45, 50, 75];
    expect(measure(formed, box).mean - measure(plain, box).mean).toBeGreaterThan(0.2);
  });

  test('it forms in front of sprites, and in a scene with no stars', async () => {
    for (const scene of [
      { preset: 'petals', count: 2 },
      { motion: 'free', count: 0 },
    ]) {
      const { sky, step } = run({ ...white, ...scene, figure: SQUARE });
      await sky.ready();
      expect(measure(step(0), INSIDE).mean).toBeGreaterThan(0.25);
    }
  });

  test('no star pops at either end of gather', () => {
    const { draw } = makeSky(WIDTH, HEIGHT);
    const at = (gather) => draw({ ...white, figure: SQUARE, gather }, 3);
    expect(difference(at(0), at(1e-4))).toBeLessThan(12);
    expect(difference(at(1), at(1 - 1e-4))).toBeLessThan(12);
  });

  test.each([0.5, 1])('at gather %s, no star pops when its life in the sky ends', (gather) => {
    const { draw } = makeSky(WIDTH, HEIGHT);
    // A shallow sky has many stars past the screen plane. Each step moves a star by under 0.1 px.
    const options = {
      ...red,
      colors: '#fff',
      count: 4000,
      depth: 2,
      pointer: 5,
      speed: 1,
      glow: 0,
      figure: SQUARE,
      gather,
    };
    let last;
    for (let step = 0; step < 12; step++) {
      const picture = draw(options, 3 + step * 0.003);
      // The figure's stars are in this box; those that stay in the sky may leave by an edge.
      const crop = {
        ...picture,
        data: picture.data.filter(
          (_, at) => Math.abs(at / 4 / WIDTH - 60) < 40 && Math.abs(((at / 4) % WIDTH) - 120) < 60,
        ),
      };
      if (last) expect(difference(crop, last)).toBeLessThan(110);
      last = crop;
    }
  });

  test('a large sprite and its copies for the edges are one star of the figure', async () => {
    async function redLight(size) {
      const options = { ...red, count: 150, motion: 'drift', shape: 'dot', size, figure: LEFT };
      const { sky, step } = run(options);
      await sky.ready();
      return measure(step(0), undefined, 0).light;
    }
    const [quads, points] = [await redLight(6.1), await redLight(6)];
    expect(points).toBeGreaterThan(100);
    expect(quads / points).toBeLessThan(1.2);
  });

  test('it reads among clusters, which take nearly all the stars', () => {
    const { draw } = makeSky(WIDTH, HEIGHT);
    const options = { ...white, preset: 'clusters' };
    const [plain, formed] = ['', SQUARE].map((figure) => draw({ ...options, figure }, 3));
    expect(measure(formed, INSIDE).mean - measure(plain, INSIDE).mean).toBeGreaterThan(0.25);
  });

  test('three colours have even shares of it', () => {
    const options = { ...white, colors: '#f00, #0f0, #00f', count: 9000, glow: 0, figure: 'HHHH' };
    const picture = makeSky(WIDTH, HEIGHT).draw(options, 3);
    // A pure green burns towards white, so each pixel counts for its strongest channel alone.
    const shares = [0, 1, 2].map((channel) =>
      shareOfPixels(
        picture,
        (...rgb) => rgb[channel] > 100 && rgb[channel] === Math.max(...rgb.slice(0, 3)),
      ),
    );
    expect(Math.min(...shares) / Math.max(...shares)).toBeGreaterThan(0.65);
  });

  test('it is dark on a light page, and follows center', () => {
    const { draw } = makeSky(WIDTH, HEIGHT);
    const options = { ...white, colors: '#203', background: '#fff', center: [0.75, 0.5] };
    const picture = draw({ ...options, figure: SQUARE }, 3);
    expect(measure(picture, [155, 35, 205, 85]).mean).toBeLessThan(0.7);
    expect(measure(picture, [35, 35, 120, 85]).mean).toBeGreaterThan(0.9);
  });

  test('a loop repeats, and a tile is a part of the whole', () => {
    const { sky, draw } = run({ ...white, figure: SQUARE, gather: 0.7, loop: 4 });
    const whole = draw(sky.seek(1));
    expect(difference(whole, draw(sky.seek(5)))).toBeLessThan(3);
    const frame = sky.seek(1);
    const tile = draw(withView(frame, { ...frame.view, tile: [100, 0, 140, HEIGHT] }));
    expect(
      measure(tile, [0, 0, 40, HEIGHT]).light / measure(whole, [100, 0, 140, HEIGHT]).light,
    ).toBeCloseTo(1, 2);
  });

  test('an eased change morphs, and a change in the middle of it makes no jump', () => {
    const { sky, step } = run({ ...white, figure: 'I' });
    const first = step(0);
    sky.controls.setOptions({ figure: SQUARE }, { seconds: 2 });
    expect(difference(step(0, 1e-4), first)).toBeLessThan(12);
    const middle = step(0, 1);
    expect(meanDifference(middle, first)).toBeGreaterThan(3);
    sky.controls.setOptions({ figure: '' }, { seconds: 2 });
    expect(difference(step(0, 0), middle)).toBe(0);
    expect(contrast(step(0, 1))).toBeGreaterThan(4);
    expect(difference(step(0, 2), makeSky(WIDTH, HEIGHT).draw(white, 0))).toBe(0);
  });

  test('a font reads alike with or without a size, and quotes make anything text', () => {
    const { draw } = makeSky(WIDTH, HEIGHT);
    const inFont = (figureFont, figure = 'Ag') => draw({ ...white, figure, figureFont }, 0);
    const bold = inFont('bold serif');
    for (const font of ['700 serif', 'bold 12px serif', ' BOLD 2.5rem / 1.2 serif']) {
      expect(difference(inFont(font), bold)).toBe(0);
    }
    expect(difference(inFont('serif'), bold)).toBeGreaterThan(100);
    expect(difference(inFont('bold serif', '"Ag"'), bold)).toBe(0);
    expect(contrast(inFont('bold serif', '"url(a)"'))).toBeGreaterThan(1);
  });
});

describe('images', () => {
  test.each(['image/png', 'image/jpeg', 'image/webp'])(
    'a black logo on white in %s is the figure',
    async (type) => {
      const context = new OffscreenCanvas(80, 40).getContext('2d');
      context.fillStyle = '#fff';
      context.fillRect(0, 0, 80, 40);
      context.fillStyle = '#000';
      context.fillRect(50, 5, 25, 30);
      const url = URL.createObjectURL(await context.canvas.convertToBlob({ type }));
      const { sky, step } = run({ ...white, figure: `url(${url})` });
      await sky.ready();
      const picture = step(0);
      expect(contrast(picture, [145, 35, 185, 85])).toBeGreaterThan(4);
      expect(contrast(picture, [60, 35, 100, 85])).toBeLessThan(2.5);
    },
  );

  test('an export waits for its image, and fails with it', async () => {
    const size = { width: WIDTH, height: HEIGHT };
    expect(sideOf(await decode(await renderImage({ ...red, figure: LEFT }, size)))).toBe(-1);
    await expect(renderImage({ figure: svg('') }, size)).rejects.toThrow(/is blank/);
    await expect(renderImage({ figure: 'element(h1)' }, size)).rejects.toThrow(/needs a page/);
  });

  test('of two images, the later one wins', async () => {
    const { sky, step } = run({ ...red, figure: 'url(/docs/images/calm.jpg)' });
    const slow = sky.ready().catch(() => {});
    sky.controls.setOptions({ figure: RIGHT }, { seconds: 0 });
    await Promise.all([slow, sky.ready()]);
    expect(sideOf(step(0))).toBe(1);
  });
});

describe('bad input gives one error, and the sky goes on', () => {
  test.each([
    ['a missing image', { figure: 'url(/missing.png)' }, /missing\.png" did not load/],
    ['a blank image', { figure: svg('') }, /is blank/],
    [
      'an image of one colour',
      { figure: svg('<rect x="-9" y="-9" width="99" height="99"/>') },
      /is blank/,
    ],
    [
      'a huge image',
      { figure: svg('').replace('viewBox', 'width="9000" height="9000" viewBox') },
      /9000 by 9000/,
    ],
    [
      'a selector that matches nothing',
      { figure: 'element(#absent)' },
      /#absent\) matches nothing/,
    ],
    ['a selector that is none', { figure: 'element(##)' }, /not a valid selector/],
    ['invisible text', { figure: '\u200b' }, /is blank/],
    ['a font that is none', { figure: 'A', figureFont: '12px' }, /figureFont must be/],
  ])('%s', async (_, bad, message) => {
    const { field, errors } = open(onPage, { ...white, paused: true, figure: SQUARE });
    field.setOptions(bad);
    await expect.poll(() => errors).toEqual([expect.stringMatching(message)]);
    // This measures an element again.
    field.setOptions({ gather: 1 });
    const plain = open(onPage, { ...white, paused: true }).field;
    expect(difference(await pictureOf(field), await pictureOf(plain))).toBe(0);
    expect(errors).toHaveLength(1);
  });

  test('text past the limit is refused at once', () => {
    const { field } = open(onPage, { ...white, figure: 'A' });
    expect(() => field.setOptions({ figure: 'a'.repeat(501) })).toThrow(/up to 500 characters/);
    expect(field.options.figure).toBe('A');
  });
});

describe.each(entries)('$name', (entry) => {
  test('finished waits for an image and its morph, and a still sky then goes idle', async () => {
    const { field } = open(entry, { ...red, speed: 0, figure: SQUARE });
    field.setOptions({ figure: RIGHT }, { duration: 200 });
    await field.finished;
    expect(sideOf(await pictureOf(field))).toBe(1);
    await becomes(field, 'idle');
  });

  test('under reduced motion the figure is simply there', async () => {
    await setReducedMotion(true);
    const { field } = open(entry, white);
    field.setOptions({ figure: SQUARE }, { duration: 60_000 });
    expect(contrast(await pictureOf(field))).toBeGreaterThan(4);
    await becomes(field, 'idle');
  });
});

test('the figure comes back after a lost context', async () => {
  const { field } = open(onPage, { ...white, paused: true, figure: SQUARE });
  const before = await pictureOf(field);
  const losing = field.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  losing.loseContext();
  await becomes(field, 'lost');
  // A context can be restored only once its event of loss is over.
  await new Promise((resolve) => setTimeout(resolve));
  losing.restoreContext();
  await becomes(field, 'paused');
  expect(difference(await pictureOf(field), before)).toBe(0);
});
