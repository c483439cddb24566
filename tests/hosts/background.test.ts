// What is behind the stars, as the screen shows it. A snapshot can be right while the screen is wrong.
import { describe, expect, test } from 'vitest';
import { EXTRAS, frames, LIBRARY, mountOn, pixelsOn, useHost } from '../support/hosts.js';
import { pixelAt } from '../support/pictures.js';
import { screenshot } from '../support/site.js';

const open = useHost([], { keepPage: true });
const viewport = { width: 200, height: 120 };
const BOX = 'display:block;width:200px;height:120px';
const HALVES = 'linear-gradient(to right, red 50%, lime 50%)';
const [RED, LIME, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** The colours at the left and at the right. */
async function sides(page) {
  const picture = await screenshot(page);
  return [40, 160].map((x) => pixelAt(picture, x, 60).slice(0, 3));
}
const shown = (page, message) => expect.poll(() => sides(page), { message });

const setBackground = (page, background, ease) =>
  page.evaluate((args) => window.field.setOptions(...args), [{ background }, ease]);

describe('each change of background reaches the screen', () => {
  const ON_PAGE = 'Starfield.createStarfield';
  const TWO_OTHERS = `<script>for (const _ of [1, 2]) ${ON_PAGE}('body', { count: 1, brightness: 0, background: '#0000' })</script>`;

  test.each([
    ['in a container', `<div id="box" style="${BOX}"></div>`, `${ON_PAGE}(box`],
    ['behind the page', '', `${ON_PAGE}('body'`],
    ["on a caller's canvas", `<canvas id="box" style="${BOX}"></canvas>`, `${ON_PAGE}(box`],
    ['with a shared context', `${TWO_OTHERS}<div id="box" style="${BOX}"></div>`, `${ON_PAGE}(box`],
    ['in a worker', `${EXTRAS}<div id="box" style="${BOX}"></div>`, 'createInWorker(box'],
  ])('%s', async (_, html, create) => {
    const page = await open(`${LIBRARY}<body style="margin:0">${html}`, { viewport });
    await page.evaluate(`field = ${create}, { count: 1, brightness: 0, background: 'blue' }); 0`);
    await page.waitForFunction('field.stats.count');
    for (const [background, wanted] of [
      ['blue', [BLUE, BLUE]],
      [HALVES, [RED, LIME]],
      ['linear-gradient(to right, blue 50%, #0000 50%)', [BLUE, WHITE]],
      ['red', [RED, RED]],
      [HALVES, [RED, LIME]],
      ['transparent', [WHITE, WHITE]],
    ]) {
      await setBackground(page, background);
      await shown(page, background).toEqual(wanted);
    }
  });

  test("over the colour that the page's CSS gives a caller's canvas", async () => {
    const html = `<canvas style="${BOX};background-color:blue"></canvas>`;
    const page = await open(`${LIBRARY}<body style="margin:0">${html}`, { viewport });
    await mountOn(page, 'canvas', { count: 1, brightness: 0, background: 'transparent' });
    await page.waitForFunction('field.stats.count');
    await shown(page).toEqual([BLUE, BLUE]);
    await setBackground(page, HALVES);
    await shown(page).toEqual([RED, LIME]);
    await page.evaluate('field.destroy()');
    expect(await page.content()).toContain(html.slice(0, -10));
  });

  test('when a variable turns from a colour into a gradient', async () => {
    const page = await open(`${LIBRARY}<body style="--sky:blue">`, { viewport });
    await mountOn(page, 'body', { count: 1, brightness: 0, background: 'var(--sky)' });
    await page.waitForFunction('field.stats.count');
    await shown(page).toEqual([BLUE, BLUE]);
    await page.evaluate(`document.body.style.setProperty('--sky', '${HALVES}')`);
    await shown(page).toEqual([RED, LIME]);
  });
});

test("each keyframe's background shows, be it opaque, clear or a gradient", async () => {
  const page = await open(`${LIBRARY}<body>`, { viewport });
  await mountOn(page, 'body', { count: 1, brightness: 0, background: 'red' });
  const keyframes = ['blue', 'transparent', HALVES].map((background) => ({ background }));
  await page.evaluate((list) => window.field.setKeyframes(list), keyframes);
  for (const [progress, wanted] of [
    [0, [BLUE, BLUE]],
    [1, [RED, LIME]],
    [0.5, [WHITE, WHITE]],
    [
      0.1,
      [
        [51, 51, 255],
        [51, 51, 255],
      ],
    ],
  ]) {
    await page.evaluate(`field.setOptions({ progress: ${progress} })`);
    await shown(page, `at ${progress}`).toEqual(wanted);
  }
});

describe.each([
  ['white', (r, g, b) => r + g + b < 680],
  ['black', (r, g, b) => r + g + b > 85],
])('in front of a %s page', (color, standsOut) => {
  test('the weather shows with no colours set', async () => {
    const page = await open(`${LIBRARY}<body style="background:${color}">`);
    await mountOn(page, 'body', { count: 0, layer: 'front', paused: true });
    for (const preset of ['snow', 'rain', 'snowflakes']) {
      await page.evaluate(`field.setOptions({ preset: '${preset}', count: 0 })`);
      await pixelsOn(page, standsOut).toBe(0);
      await page.evaluate('field.setOptions({ count: null })');
      await pixelsOn(page, standsOut).toBeGreaterThan(1000);
    }
  });
});

test('the page does not show through while a gradient is eased into a colour', async () => {
  const page = await open(`${LIBRARY}<body>`, { viewport });
  await mountOn(page, 'body', { count: 1, brightness: 0, background: HALVES });
  await page.waitForFunction('field.stats.count');
  await setBackground(page, 'blue', { duration: 600_000 });
  await page.waitForFunction('field.stats.fps');
  await frames(page);
  expect(await sides(page)).toEqual([BLUE, BLUE]);
});

describe.each(['light', 'dark'])('under %s forced colours', (colorScheme) => {
  test("the pause button has the system's colours, and a gradient stays", async () => {
    const page = await open(
      `${LIBRARY}<body style="margin:0"><star-field controls count="0" background="${HALVES}" style="${BOX}"></star-field>
      <i style="position:fixed;inset:0 auto auto 0;width:9px;height:9px;background:ButtonText;border-right:9px solid ButtonFace"></i>`,
      { viewport, colorScheme, forcedColors: 'active' },
    );
    await shown(page).toEqual([RED, LIME]);
    const picture = await screenshot(page);
    const { x, y } = await page.getByRole('button').boundingBox();
    const [text, face] = [pixelAt(picture, 4, 4), pixelAt(picture, 13, 4)];
    expect(text).not.toEqual(face);
    expect(pixelAt(picture, x + 18, y + 22)).toEqual(text);
    expect(pixelAt(picture, x + 8, y + 22)).toEqual(face);
  });
});
