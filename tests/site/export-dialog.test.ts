import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { difference, lightGrid, shareOfPixels } from '../support/pictures.js';
import { savePng } from '../support/playground.js';
import { download, PHONE, press, says, useBrowser, useSite } from '../support/site.js';

const site = useSite();
const openUrl = useBrowser();
const SAVE = 'Save the file';
const viewport = { width: 400, height: 300 };
const choose = (page, name) => page.getByRole('radio', { name }).check();

async function open(query) {
  const page = await openUrl(`${site.url}?count=300&${query}`, { viewport, screen: viewport });
  await says(page, 'stats', /^300 stars/);
  return page;
}

async function fill(page, boxes) {
  for (const [name, text] of Object.entries(boxes))
    await page.getByRole('textbox', { name, exact: true }).fill(text);
}

test('an image of this screen is the sky that is on it, and the sizes are as named', async () => {
  const page = await open('preset=warp&colors=gold&seed=7&paused');
  const shown = PNG.sync.read((await download(page, 'Save PNG')).bytes);
  await press(page, 'Export');
  const file = await download(page, SAVE);
  expect(file.name).toMatch(/^starfield-warp-[\d-]+\.png$/);
  expect(difference(PNG.sync.read(file.bytes), shown)).toBeLessThanOrEqual(2);

  await page.getByRole('combobox', { name: 'Size' }).selectOption('Phone');
  const phone = PNG.sync.read((await download(page, SAVE)).bytes);
  expect([phone.width, phone.height]).toEqual([1170, 2532]);
});

test('a larger image of paused leaves is the same picture, sharper', async () => {
  const page = await openUrl(`${site.url}?preset=petals&sprites=🍁&paused`, { viewport });
  await says(page, 'stats', /pictures · paused/);
  const shown = await savePng(page);
  await press(page, 'Export');
  await fill(page, { Width: '1600', Height: '1200' });
  const file = PNG.sync.read((await download(page, SAVE)).bytes);
  expect(shareOfPixels(shown, (red, _, blue) => red > blue + 60)).toBeGreaterThan(0.01);
  const [large, small] = [file, shown].map((picture) => lightGrid(picture, 20, 15));
  expect(Math.max(...large.map((light, at) => Math.abs(light - small[at])))).toBeLessThan(10);
});

test('a loop of a custom size has that size and length', async () => {
  const page = await open('preset=classic');
  await press(page, 'Export');
  await choose(page, 'Video loop');
  await fill(page, { Width: '160 px', Height: '90', Seconds: '2,5' });
  const { name, bytes } = await download(page, SAVE);
  expect(name).toMatch(/\.webm$/);
  const video = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const track = await video.getPrimaryVideoTrack();
  expect([track.codedWidth, track.codedHeight]).toEqual([160, 90]);
  expect((await track.computePacketStats()).packetCount).toBe(75);
  await says(page, 'export-status', /Saved/);
  await says(page, 'stats', /\d fps/);
});

test('it shows progress, and Cancel or Escape stops it with no file', async () => {
  const page = await open('preset=classic');
  const files = [];
  page.on('download', (file) => files.push(file));
  await press(page, 'Export');
  await choose(page, 'Video loop');
  await fill(page, { Seconds: '600' });
  for (const stop of [() => press(page, 'Cancel'), () => page.keyboard.press('Escape')]) {
    await press(page, SAVE);
    await expect.poll(() => page.$eval('progress', (bar) => bar.value)).toBeGreaterThan(0);
    await says(page, 'stats', /paused/);
    await stop();
    await says(page, 'export-status', 'Cancelled.');
    await says(page, 'stats', /\d fps/);
  }
  expect(files).toEqual([]);
  expect(page.url()).not.toContain('paused');
});

test('what cannot be exported gets a message in the dialog', async () => {
  const page = await open('background=transparent&paused');
  await press(page, 'Export');
  await page.getByRole('combobox', { name: 'Format' }).selectOption('JPEG');
  await press(page, SAVE);
  await says(page, 'export-error', /cannot hold transparency/);
  await fill(page, { Width: '20k' });
  await press(page, SAVE);
  await says(page, 'export-error', /“Width” must be .* to 16,384; got 20000/);
});

test('4K from a phone has small stars, and is the same with the panel open', async () => {
  const page = await openUrl(`${site.url}?preset=classic&count=300&size=2&paused`, PHONE);
  const save4k = async () => {
    await press(page, 'Export');
    await page.getByRole('combobox', { name: 'Size' }).selectOption('4K');
    const { bytes } = await download(page, SAVE);
    await press(page, 'Close');
    return bytes;
  };
  const file = await save4k();
  const litPixels = 3840 * 2160 * shareOfPixels(PNG.sync.read(file), (red) => red > 40);
  expect(litPixels / 300).toBeGreaterThan(1);
  expect(litPixels / 300).toBeLessThan(25);
  await press(page, 'Design');
  expect((await save4k()).equals(file)).toBe(true);
});

test('a sky that was opened lighter is exported whole, and the dialog says so', async () => {
  const link = '?preset=classic&count=15k&size=64&brightness=0.02&paused&max-pixels=1000';
  const page = await openUrl(site.url + link, { viewport });
  const save = async () => {
    await fill(page, { Width: '40', Height: '30' });
    return (await download(page, SAVE)).bytes;
  };
  await press(page, 'Export');
  await says(page, 'export-note', /all the stars of the design/);
  const whileLighter = await save();
  await press(page, 'Close');
  await press(page, 'Draw them all');
  await press(page, 'Export');
  expect((await save()).equals(whileLighter)).toBe(true);
});

test('a video of a 5K screen is offered at a size that works, and 5K is refused plainly', async () => {
  const screen = { width: 5120, height: 2880 };
  const page = await openUrl(`${site.url}?count=10&paused`, { viewport, screen });
  await press(page, 'Export');
  await choose(page, 'Video loop');
  expect(await page.inputValue('[name=width]')).toBe('3964');
  await fill(page, { Width: '5120', Height: '2880' });
  await press(page, SAVE);
  await says(page, 'export-error', /^5,120 × 2,880 pixels is too large for a video/);
});

test.each([
  [1, '1'],
  [0.01, '0.1'],
])('with loop=%d the length that is offered works', async (loop, seconds) => {
  const page = await openUrl(`${site.url}?count=3000&loop=${loop}&paused`, { viewport });
  await press(page, 'Export');
  await choose(page, 'Video loop');
  expect(await page.inputValue('[name=seconds]')).toBe(seconds);
  await fill(page, { Width: '160', Height: '90' });
  const forPage = await download(page, SAVE);
  await page.getByRole('combobox', { name: 'Quality' }).selectOption('best');
  expect((await download(page, SAVE)).bytes.length).toBeGreaterThan(forPage.bytes.length);
});

test('an export that Enter starts keeps the focus and the keys in the dialog', async () => {
  const page = await open('preset=classic');
  const focused = () =>
    page.evaluate(() => document.activeElement.name || document.activeElement.id);
  await press(page, 'Export');
  await choose(page, 'Video loop');
  await fill(page, { Seconds: '600' });
  await page.keyboard.press('Enter');
  await expect.poll(() => page.$eval('progress', (bar) => bar.value)).toBeGreaterThan(0);
  await page.keyboard.press('p');
  expect(await focused()).toBe('export-start');
  await press(page, 'Cancel');
  await says(page, 'stats', /\d fps/);

  await fill(page, { Seconds: 'long' });
  await page.keyboard.press('Enter');
  await says(page, 'export-error', /“Seconds” must be/);
  expect(await focused()).toBe('seconds');
});
