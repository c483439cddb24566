import { describe, expect, test } from 'vitest';
import {
  countPixels,
  EXTRAS,
  frames,
  isBlue,
  LIBRARY,
  mountOn,
  pixelsOn,
  useHost,
} from '../support/hosts.js';
import { measure } from '../support/pictures.js';
import { screenshot } from '../support/site.js';

const openHost = useHost();

/** Gives the page `liveContexts()` and `liveBuffers`, and a WebGL canvas of its own. */
function init() {
  const contexts = new Set();
  window.mine = document.createElement('canvas').getContext('webgl2');
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (context && kind === 'webgl2') contexts.add((window.newest = context));
      return context;
    };
  }
  window.liveContexts = () => [...contexts].filter((gl) => !gl.isContextLost()).length;
  window.liveBuffers = new Set();
  const { prototype } = WebGL2RenderingContext;
  const { createBuffer, deleteBuffer } = prototype;
  prototype.createBuffer = function () {
    return [...window.liveBuffers.add(createBuffer.call(this))].at(-1);
  };
  prototype.deleteBuffer = function (buffer) {
    window.liveBuffers.delete(buffer);
    deleteBuffer.call(this, buffer);
  };
}

const open = (html) => openHost(`${LIBRARY}${html}`, { init });
const DOTS = "{ preset: 'classic', count: 30, size: 5, colors: '#0f0', fpsLimit: 10 }";
const cards = (count, style) => `<div class="card" style="${style}"></div>`.repeat(count);
const fillCards = (page, create = 'Starfield.createStarfield') =>
  page.evaluate(
    `fields = [...document.querySelectorAll('.card')].map((card) => ${create}(card, ${DOTS})); 0`,
  );

/** The light of the darkest card that is wholly in view. */
async function leastLight(page) {
  const boxes = await page.$$eval('.card', (all) =>
    all.map((card) => card.getBoundingClientRect().toJSON()),
  );
  const picture = await screenshot(page);
  const inView = boxes.filter(({ top, bottom }) => top >= 0 && bottom <= picture.height);
  expect(inView.length).toBeGreaterThan(2);
  // Green less red, since a lost canvas is white.
  const light = ({ left, top, right, bottom }, channel) =>
    measure(picture, [left, top, right, bottom], channel).light;
  return Math.min(...inView.map((box) => light(box, 1) - light(box, 0)));
}

describe.each([
  ['on the page', 'Starfield.createStarfield'],
  ['in a worker', 'createInWorker'],
])('%s', (_, create) => {
  test('30 fields of unlike sizes all draw and move', async () => {
    const sizes =
      cards(1, 'float:left;width:120px;height:90px') +
      cards(1, 'float:left;width:130px;height:90px');
    const page = await open(`${EXTRAS}${sizes.repeat(15)}`);
    await fillCards(page, create);
    await page.waitForFunction(
      'fields.every((field) => field.state === "running" && field.stats.fps)',
    );
    // A worker's frame reaches the screen a little after its stats reach the page.
    await expect.poll(() => leastLight(page)).toBeGreaterThan(10);
    expect(await page.evaluate('mine.isContextLost()')).toBe(false);
    expect(await page.evaluate('liveContexts()')).toBeLessThanOrEqual(3);
    expect(page.workers().length).toBeLessThanOrEqual(1);
    await page.evaluate('fields.forEach((field) => field.destroy())');
    expect(await page.evaluate('liveContexts()')).toBe(0);
  });

  test('a live field outlasts canvases that come and go, and they can be used again', async () => {
    const page = await open(`${EXTRAS}<body>`);
    const lights = await page.evaluate(`(async () => {
      const field = ${create}('body', ${DOTS});
      const canvases = Array.from({ length: 18 }, () => document.createElement('canvas'));
      const drawn = [];
      for (const canvas of [...canvases, canvases[0]]) {
        const passing = ${create}(document.body.appendChild(canvas), ${DOTS});
        while (!passing.stats.count) await new Promise(requestAnimationFrame);
        drawn.push(passing.state);
        passing.destroy();
        canvas.remove();
      }
      return [...new Set([...drawn, field.state]), mine.isContextLost()];
    })()`);
    expect(lights).toEqual(['running', false]);
  });
});

test('fields that nobody has seen hold no context', async () => {
  const page = await open(`<div style="height:3000px"></div>${cards(16, 'height:99px')}`);
  await fillCards(page);
  await frames(page);
  expect(await page.evaluate('[liveContexts(), mine.isContextLost(), fields[0].state]')).toEqual([
    0,
    false,
    'idle',
  ]);
});

test('each of 200 shows as it arrives, and memory follows those in view', async () => {
  const page = await open(`<body style="margin:0">${cards(200, 'width:200px;height:125px')}`);
  await fillCards(page);
  const held = () =>
    page.evaluate(
      '({ buffers: liveBuffers.size, pictures: fields.filter(({ canvas }) => canvas.width === 200).length })',
    );
  await expect.poll(() => leastLight(page)).toBeGreaterThan(10);
  const atFirst = await held();
  for (const top of [500, 1000, 9000, 24_500, 0]) {
    await page.evaluate(`scrollTo(0, ${top})`);
    await expect.poll(() => leastLight(page)).toBeGreaterThan(10);
    expect(await page.evaluate('liveContexts()')).toBeLessThanOrEqual(3);
  }
  await expect.poll(async () => (await held()).buffers).toBeLessThanOrEqual(atFirst.buffers * 1.25);
  await page.evaluate('document.body.hidden = true');
  await expect.poll(held).toEqual({ buffers: 0, pictures: 0 });
  expect(await page.evaluate('mine.isContextLost()')).toBe(false);
});

test('fields that share a context return to view with their pictures, up to a budget', async () => {
  // Each has two million pixels, so the budget holds four. The first has a context of its own.
  const page = await open(`<body style="margin:0">${cards(8, 'width:2000px;height:1000px')}`);
  await page.evaluate(
    `fields = [...document.querySelectorAll('.card')].map((card) => Starfield.createStarfield(card, { ...${DOTS}, count: 300, paused: true })); 0`,
  );
  for (let card = 0; card < 8; card++) {
    await page.evaluate(`scrollTo(0, ${1000 * card + 10})`);
    await page.waitForFunction(`fields[${card}].stats.count`);
  }
  const withPictures = () =>
    page.evaluate('fields.flatMap(({ canvas }, card) => (canvas.width > 1 ? card : []))');
  await expect.poll(withPictures).toEqual([0, 3, 4, 5, 6, 7]);

  // From here on nothing can be drawn, so whatever shows was kept.
  await page.evaluate('WebGL2RenderingContext.prototype.drawArrays = () => {}; scrollTo(0, 3010)');
  await frames(page);
  expect(measure(await screenshot(page), undefined, 1).light).toBeGreaterThan(10);

  await page.evaluate("document.querySelectorAll('.card')[5].style.width = '1900px'");
  await expect.poll(withPictures).not.toContain(5);
});

test('a field that shares a context draws the same picture, seen or not', async () => {
  const page = await open(
    `${cards(3, 'width:200px;height:99px')}<div style="height:900px"></div>${cards(1, 'width:200px;height:99px')}`,
  );
  const pictures =
    await page.evaluate(`Promise.all([...document.querySelectorAll('.card')].map(async (card) => {
    const field = Starfield.createStarfield(card, { preset: 'deep', count: 900, paused: true });
    field.seek(4);
    const context = new OffscreenCanvas(200, 99).getContext('2d');
    context.drawImage(await createImageBitmap(await field.snapshot()), 0, 0);
    return context.getImageData(0, 0, 200, 99).data.join();
  }))`);
  expect(new Set(pictures).size).toBe(1);
  expect(new Set(pictures[0].split(',')).size).toBeGreaterThan(50);
});

test.each(['div', 'canvas'])(
  'a lost context on a %s shows the background, and no white',
  async (tag) => {
    const page = await open(`<${tag} style="display:block;width:300px;height:200px"></${tag}>`);
    await mountOn(page, tag, { count: 9, background: '#00f' });
    await page.waitForFunction('field.stats.count');
    await page.evaluate(
      'loser = field.canvas.getContext("webgl2").getExtension("WEBGL_lose_context"); loser.loseContext()',
    );
    await page.waitForFunction('field.state === "lost"');
    await pixelsOn(page, isBlue).toBe(300 * 200);
    await page.evaluate('loser.restoreContext()');
    await pixelsOn(page, isBlue).toBeLessThan(300 * 200);
    expect(countPixels(await screenshot(page), isBlue)).toBeGreaterThan(200 * 200);
  },
);

test('the fields that share a context come back with it', async () => {
  const page = await open(cards(4, 'width:200px;height:99px'));
  await fillCards(page);
  await page.evaluate('loser = newest.getExtension("WEBGL_lose_context"); loser.loseContext()');
  await page.waitForFunction(
    'fields.map((field) => field.state).join() === "running,running,lost,lost"',
  );
  await page.evaluate('loser.restoreContext()');
  await expect.poll(() => leastLight(page)).toBeGreaterThan(10);
});

test.each([
  ['on the page', 'Starfield.createStarfield'],
  ['in a worker', 'createInWorker'],
])('%s, 20 own canvases that have each had a field all draw at once', async (_, create) => {
  const page = await open(
    EXTRAS + '<canvas class="card" width="120" height="90"></canvas>'.repeat(20),
  );
  await page.evaluate(`(async () => {
    for (const card of document.querySelectorAll('.card')) {
      const field = ${create}(card, ${DOTS});
      await field.snapshot();
      field.destroy();
    }
  })()`);
  await fillCards(page, create);
  await expect.poll(() => leastLight(page)).toBeGreaterThan(20);
  expect(await page.evaluate('fields.map((field) => field.state)')).toEqual(
    Array(20).fill('running'),
  );
  expect(await page.evaluate('liveContexts()')).toBeLessThanOrEqual(3);
  expect(await page.evaluate('mine.isContextLost()')).toBe(false);
});

test('still fields leave a direct context to a field that moves', async () => {
  const page = await open(cards(4, 'height:60px'));
  const direct = await page.evaluate(() =>
    [...document.querySelectorAll('.card')].map((card, at) => {
      const { canvas } = window.Starfield.createStarfield(card, { count: 9, paused: at < 3 });
      return !!canvas.getContext('webgl2');
    }),
  );
  expect(direct).toEqual([true, false, false, true]);
});
