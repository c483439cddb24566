import { createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { optionTable } from '../../src/options/table.js';
import { openChromium, openFirefox, openWebKit, startDisplay } from './browsers.js';

let server, display, reference, url;
beforeAll(async () => {
  server = await (
    await createServer({ logLevel: 'error', server: { port: 0, hmr: false } })
  ).listen();
  url = `${server.resolvedUrls.local[0]}tests/cross-browser/blank.html`;
  display = await startDisplay();
  reference = await openChromium(url);
});
afterAll(() => Promise.all([reference, display, server].map((part) => part?.close())));

// In two parts, so that the test runner does not take it for an import of its own.
const LOAD = 'imp' + 'ort("/tests/cross-browser/in-page.ts")';
const calling =
  (name) =>
  (browser, ...args) =>
    browser.evaluate(`${LOAD}.then((page) => page.${name}(...${JSON.stringify(args)}))`);
const [draw, exportImage, exportVideo, playVideo] = [
  'draw',
  'exportImage',
  'exportVideo',
  'playVideo',
].map(calling);
const SQUARE = `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'><rect x='1' y='1' width='2' height='2'/></svg>")`;
const sum = (values) => values.reduce((total, value) => total + value, 0);

const misplaced = (cells, expected) =>
  sum(cells.map((light, cell) => Math.abs(light - expected[cell]))) / sum(expected);

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('%s', (name, open) => {
  let browser;
  beforeAll(async () => (browser = await open(url, display.env)).close);

  test.each([
    ...optionTable.preset.choices.map((preset) => [{ preset }, 'page']),
    [{ preset: 'warp' }, 'worker'],
    [{ preset: 'spiral' }, 'worker'],
    [{ preset: 'snowflakes' }, 'worker'],
    [{ figure: SQUARE }, 'page'],
    [{ preset: 'spiral', distance: 0.02, pivot: [0.4, 0.1] }, 'page'],
    [{ count: 300_000, loop: 7, meteors: 120 }, 'page'],
    [{ preset: 'classic', colors: 'oklch(80% 0.1 250), gold, rgb(0 255 0 / 50%)' }, 'element'],
  ])('draws %j, by way of the %s, as Chromium does', async (options, way) => {
    const [expected, { cells, state }] = [
      await draw(reference, options, 'page'),
      await draw(browser, options, way),
    ];
    expect(state).toBe('paused');
    expect(sum(cells)).toBeGreaterThan(500);
    expect(misplaced(cells, expected.cells)).toBeLessThan(0.03);
  });

  const EXPORTS = ['nebula', 'black-hole', 'petals'].map((preset) => ({
    preset,
    background: '#000',
  }));

  test.each(EXPORTS)('exports an image of %j as Chromium does', async (options) => {
    const expected = await exportImage(reference, options);
    expect(misplaced(await exportImage(browser, options), expected)).toBeLessThan(0.03);
  });

  async function expectSameVideo(options, tolerance) {
    const shown = async (maker) => playVideo(reference, await exportVideo(maker, options));
    expect(misplaced(await shown(browser), await shown(reference))).toBeLessThan(tolerance);
  }

  test.each(EXPORTS)('exports a video of %j as Chromium does', (options) =>
    expectSameVideo(options, 0.03),
  );

  test('keeps the stars of a transparent video, or refuses it where the encoder cannot', async () => {
    const options = { background: 'transparent' };
    if (name === 'Firefox') await expectSameVideo(options, 0.05);
    else
      await expect(exportVideo(browser, options)).rejects.toThrow('cannot encode transparent WebM');
  });

  test('makes a smaller video at a lower bit rate', async () => {
    const lengthAt = async (bitrate) =>
      (await exportVideo(browser, { count: 30_000 }, { seconds: 3, bitrate })).length;
    const [low, high] = [await lengthAt(300_000), await lengthAt(6_000_000)];
    expect(low).toBeLessThan(0.7 * high);
  });
});
