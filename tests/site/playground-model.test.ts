// The playground takes a .glb model as it takes a logo.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { difference, measure } from '../support/pictures.js';
import { box, CLIPBOARD, COARSE, copyCode, drop, query } from '../support/playground.js';
import { savePng, type, unfold } from '../support/playground.js';
import { download, press, says, screenshot, useBrowser, useSite } from '../support/site.js';

const site = useSite();
const openUrl = useBrowser();
const viewport = { width: 400, height: 300 };
const SMALL = { viewport, screen: viewport };
const ROCKET = 'examples/story/rocket.glb';

/** How much of the picture's light is in its middle third, which is a third for a plain sky. */
function gathered(picture) {
  const { width, height } = picture;
  return measure(picture, [width / 3, 0, (2 * width) / 3, height]).light / measure(picture).light;
}
const showsModel = (page) =>
  expect.poll(async () => gathered(await savePng(page))).toBeGreaterThan(0.5);

test('a chosen model is drawn and turns, and a paused one is the same in a link and an export', async () => {
  const page = await openUrl(`${site.url}?count=3000&background=black`, { ...SMALL, ...CLIPBOARD });
  await says(page, 'stats', /\d fps/);
  await page.setInputFiles('#file-figure', ROCKET);
  await showsModel(page);
  await expect.poll(() => query(page).figure).toBe('url(rocket.glb)');
  expect(Number(query(page)['figure-spin'])).toBeGreaterThan(0);
  // After a change of spin, the angle no longer follows from the time.
  await box(page, 'figureSpin').evaluate((input) => {
    input.value = '0.4';
    input.dispatchEvent(new Event('change'));
  });
  await press(page, 'Pause');
  await expect.poll(() => query(page).moment).toBeDefined();
  await box(page, 'count').dispatchEvent('change');
  const paused = await savePng(page);
  await press(page, 'Export');
  const file = PNG.sync.read((await download(page, 'Save the file')).bytes);
  expect(difference(file, paused)).toBeLessThanOrEqual(2);

  await page.reload();
  await expect.poll(async () => difference(await savePng(page), paused)).toBeLessThanOrEqual(2);
  expect(await copyCode(page, 'Module')).toContain('import "starfield-gl/model";');
});

test('a dropped model is the figure even among sprites, brings its controls, and takes its spin away', async () => {
  const page = await unfold(await openUrl(`${site.url}?preset=confetti&count=20&paused`, COARSE));
  const visible = () =>
    Promise.all(['figureScale', 'figureTurn', 'blur'].map((name) => box(page, name).isVisible()));
  expect(await visible()).toEqual([false, false, false]);
  await drop(page, '#stage', { 'ship.glb': [...readFileSync(ROCKET)] });
  await expect.poll(() => query(page).figure).toBe('url(ship.glb)');
  expect(await visible()).toEqual([true, true, true]);
  await page.getByRole('slider', { name: 'Angle, upward' }).press('ArrowRight');
  await page.getByRole('radio', { name: 'Straight' }).check();
  await type(page, 'blur', '4');
  await type(page, 'focus', '-0.2');
  const pose = { 'figure-turn': '0, 1, 0', 'gather-path': 'direct', blur: '4', focus: '-0.2' };
  expect(query(page)).toMatchObject(pose);
  expect(await page.textContent('#messages')).toBe('');
  await type(page, 'figure', 'A');
  expect(Object.keys(query(page)).filter((name) => /spin|turn/.test(name))).toEqual([]);
});

test('a model takes a name’s place, and pasted code shows it, beside the two files that are offered', async () => {
  const page = await openUrl(`${site.url}?count=3000&background=black&figure=O+O&paused`, {
    ...SMALL,
    ...CLIPBOARD,
  });
  await page.setInputFiles('#file-figure', ROCKET);
  await showsModel(page);
  const html = await copyCode(page);
  await press(page, 'Copy code');
  const offered = await page
    .locator('#for-script a:visible')
    .evaluateAll((links) => links.map(({ href }) => href));
  expect(offered).toEqual(
    ['starfield.iife.js', 'starfield-model.js'].map((name) => site.url + name),
  );
  await says(page, 'for-script', /serve\s+that\s+folder/);
  await page.close();
  const pasted = await openUrl(`${site.url}pasted.html`, { ...SMALL, html });
  await expect.poll(async () => gathered(await screenshot(pasted))).toBeGreaterThan(0.5);
});

test('a broken model is named, and the sky goes on', async () => {
  const page = await openUrl(`${site.url}?count=100`, COARSE);
  await drop(page, '#stage', { 'notes.glb': 'Just words' });
  await says(page, 'messages', /^notes.glb is not a .* or a .glb model/);
  await drop(page, '#stage', { 'cut short.glb': [...readFileSync(ROCKET).subarray(0, 2000)] });
  await says(page, 'messages', /^The model "cut short.glb" /);
  await says(page, 'stats', /^100 stars · [\d.]+ fps/);
});
