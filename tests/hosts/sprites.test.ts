import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { aptInstall, onPath } from '../../scripts/chromium.js';
import {
  boundsOf,
  countPixels,
  frames,
  LIBRARY,
  mountOn,
  pixelsOn,
  useHost,
} from '../support/hosts.js';
import { pixelAt } from '../support/pictures.js';
import { screenshot } from '../support/site.js';

// A browser lists the fonts as it starts. Systems with no fontconfig come with colour emoji.
const hasEmoji = !onPath('fc-list') || /emoji/i.test(execFileSync('fc-list', [':color=true']));
if (!hasEmoji && !aptInstall(['fonts-noto-color-emoji'])) {
  throw new Error('These tests need a font of colour emoji.');
}

const open = useHost();
const isRed = (r, g, b) => r > 150 && g < 90 && b < 90;
const RED_SVG = {
  contentType: 'image/svg+xml',
  body: '<svg xmlns="http://www.w3.org/2000/svg" style="background:red"/>',
};
const isGreen = (r, g, b) => g > 150 && r < 90 && b < 90;
const setOptions = (page, patch) =>
  page.evaluate((what) => void window.field.setOptions(what), patch);

test('a flag, a joined emoji and a skin tone are each one picture, in its own colours', async () => {
  const page = await open(LIBRARY);
  // This seed puts its first sprite near the middle.
  const design = { count: 1, seed: 3, size: 60, depth: 1.5, colors: '#0f0', background: '#00f' };
  const isInk = (r, g, b) => r + g > 60 || b < 200;
  const boxOf = async (sprites) => {
    await page.evaluate(
      (list) => (window.field.setOptions({ sprites: list }), window.field.seek(0)),
      sprites,
    );
    const picture = await screenshot(page);
    const [left, top, width, height] = boundsOf(picture, isInk);
    return { width, height, middle: pixelAt(picture, left + (width >> 1), top + (height >> 1)) };
  };
  await mountOn(page, 'body', { ...design, motion: 'drift', paused: true });
  const flag = await boxOf('🇯🇵');
  expect(isRed(...flag.middle)).toBe(true);
  expect(flag.width / flag.height).toBeGreaterThan(1.15);
  // Each is cropped by its pixels, so that its longer side is the same.
  const [pilot, light, dark] = [await boxOf('👩‍🚀'), await boxOf('✋🏻'), await boxOf('✋🏿')];
  for (const { width, height } of [pilot, light, dark]) {
    expect(Math.abs(Math.max(width, height) - flag.width)).toBeLessThanOrEqual(3);
    expect(height / width).toBeGreaterThan(0.85);
  }
  expect(light.middle[0] - dark.middle[0]).toBeGreaterThan(80);
});

test('nothing waits for a slow picture, which joins the rest when it comes', async () => {
  const page = await open(LIBRARY);
  const requests = [];
  await page.route('**/slow.svg', (route) => void requests.push(route));
  const sprites = 'confetti url(slow.svg)';
  await mountOn(page, 'body', { sprites, colors: 'blue', count: 40, paused: true });
  await pixelsOn(page, (r, g, b) => b > 200 && r + g < 50).toBeGreaterThan(300);
  await expect.poll(() => requests.length).toBe(1);
  await requests[0].fulfill(RED_SVG);
  await pixelsOn(page, isRed).toBeGreaterThan(300);
});

test('the last sky stays until a list of slow pictures has one to show', async () => {
  const page = await open(LIBRARY);
  const requests = [];
  await page.route('**/slow.svg', (route) => void requests.push(route));
  await mountOn(page, 'body', { sprites: 'confetti', colors: 'lime', count: 40, paused: true });
  await pixelsOn(page, isGreen).toBeGreaterThan(300);
  await setOptions(page, { sprites: 'url(slow.svg)' });
  await frames(page, 15);
  expect(countPixels(await screenshot(page), isGreen)).toBeGreaterThan(300);
  await expect.poll(() => requests.length).toBe(1);
  await requests[0].fulfill(RED_SVG);
  await pixelsOn(page, isRed).toBeGreaterThan(300);
});

test.each([
  ['the field', `field.setOptions({ sprites: 'url(busy.svg)' })`],
  ['a burst', `field.burst({ sprites: 'url(busy.svg)', gravity: 0, duration: 60000 })`],
])('a picture that answered 503 is tried again when %s next asks for it', async (_, askAgain) => {
  const page = await open(LIBRARY, { allow: /503/ });
  let requests = 0;
  await page.route('**/busy.svg', (route) =>
    route.fulfill(++requests > 1 ? RED_SVG : { status: 503 }),
  );
  await mountOn(page, 'body', { count: 40 });
  await page.evaluate(
    'window.errors = [], field.on("error", ({ message }) => errors.push(message))',
  );
  await setOptions(page, { sprites: 'url(busy.svg)' });
  await expect.poll(() => page.evaluate('errors')).toEqual([expect.stringContaining('busy.svg')]);
  await setOptions(page, { size: 40, seed: 2 });
  await setOptions(page, { sprites: '' });
  await page.evaluate(`void ${askAgain}`);
  await pixelsOn(page, isRed).toBeGreaterThan(300);
  expect([requests, await page.evaluate('errors.length')]).toEqual([2, 1]);
});

test('where a canvas gives made-up pixels, there is one error and a plain sky', async () => {
  const page = await open(LIBRARY);
  await page.evaluate(() => {
    // Firefox does this under privacy.resistFingerprinting, with a pattern in place of the red.
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => {
      const image = new ImageData(width, height);
      new Uint32Array(image.data.buffer).fill(0xff0000ff);
      return image;
    };
    window.errors = [];
    window.field = window.Starfield.createStarfield('body', {
      sprites: '🍁 petal',
      colors: 'lime',
      size: 5,
      count: 500,
    });
    window.field.on('error', ({ message }) => window.errors.push(message));
  });
  await pixelsOn(page, isGreen).toBeGreaterThan(100);
  await page.evaluate('field.burst({ sprites: "🎉", duration: 60000 })');
  expect(countPixels(await screenshot(page), isRed)).toBe(0);
  expect(await page.evaluate('errors')).toEqual([expect.stringContaining('privacy settings')]);
});

test('a burst shows over a modal dialog, which keeps its focus and its clicks', async () => {
  const page = await open(
    `${LIBRARY}<style>::backdrop{background:#000}</style><body><dialog style="width:300px;height:200px;background:#00f"><form method="dialog"><button>Close</button></form></dialog>`,
  );
  await mountOn(page, 'body', { count: 0, layer: 'front' });
  const boxOfCanvas = () => page.evaluate('field.canvas.getBoundingClientRect().toJSON()');
  const box = await boxOfCanvas();
  await page.evaluate(() => {
    const dialog = document.querySelector('dialog');
    dialog.showModal();
    const still = { speed: 0.2, gravity: 0, duration: 60_000 };
    window.done = window.field.burst({ ...still, at: dialog, sprites: 'confetti', colors: 'red' });
  });
  await pixelsOn(page, isRed).toBeGreaterThan(500);
  const picture = await screenshot(page);
  expect(pixelAt(picture, 1, 1)).toEqual([0, 0, 0, 255]);
  expect(pixelAt(picture, 520, 330)).toEqual([0, 0, 255, 255]);
  expect(await boxOfCanvas()).toEqual(box);
  expect(await page.evaluate('document.activeElement.localName')).toBe('button');
  await page.click('button');
  expect(await page.evaluate('document.querySelector("dialog").open')).toBe(false);

  await page.evaluate('field.pause(), done');
  expect(await page.evaluate('field.canvas.matches(":popover-open")')).toBe(false);
  expect(await boxOfCanvas()).toEqual(box);
});

test('sprites fall inside a modal dialog that is their target', async () => {
  const page = await open(`${LIBRARY}<dialog style="width:300px;height:200px"></dialog>`);
  await mountOn(page, 'dialog', { preset: 'confetti', colors: 'red', layer: 'front', count: 60 });
  await page.evaluate('document.querySelector("dialog").showModal()');
  await pixelsOn(page, isRed).toBeGreaterThan(500);
});
