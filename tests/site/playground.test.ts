import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { difference, measure, shareOfPixels } from '../support/pictures.js';
import { screenshot, useBrowser, useSite } from '../support/site.js';

const site = useSite();
const open = useBrowser();
const says = (page, id, text) => expect.poll(() => page.textContent(`#${id}`)).toMatch(text);
const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await file.path());
}
const savePng = async (page) => PNG.sync.read(await download(page, 'Save PNG'));

test('on a software renderer it opens with fewer stars, and says why', async () => {
  const page = await open(site.url);
  await says(page, 'stats', /^1?\d,\d{3} stars · [\d.]+ fps/);
  await says(page, 'renderer', /SwiftShader/);
  await says(page, 'reason', /Fewer stars .* software renderer/);
  expect(await page.locator('#sky canvas').boundingBox()).toEqual({
    x: 0,
    y: 0,
    width: 800,
    height: 500,
  });
});

test('on a renderer that is not software it opens with 300,000', async () => {
  const init = () => {
    const real = WebGL2RenderingContext.prototype.getParameter;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.RENDERER ? 'Some GPU' : real.call(this, name);
    };
  };
  await says(await open(`${site.url}?paused`, { init }), 'stats', /^300,000 stars/);
});

test('?count=300000 draws that many', async () => {
  await says(await open(`${site.url}?count=300000`), 'stats', /^300,000 stars · [\d.]+ fps/);
});

test('a bad parameter gets a message, as text, and the rest apply', async () => {
  const page = await open(`${site.url}?count=0.2k&preset=wrap&colors=<img/src=x>&speed=1,5`);
  await says(page, 'messages', /Did you mean "warp".*got "<img\/src=x>"/);
  expect(await page.locator('#messages img').count()).toBe(0);
  await says(page, 'stats', /^200 stars/);
  expect(await page.getByRole('textbox', { name: 'speed' }).inputValue()).toBe('1.5');
});

test('the address holds the settings and reopens the same sky', async () => {
  const page = await open(`${site.url}?paused&speed=9`);
  const type = async (name, text) => {
    await page.getByRole('textbox', { name, exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  await page.getByRole('combobox', { name: 'preset' }).selectOption('snow');
  await press(page, 'Look');
  await type('count', '1.5k');
  await type('colors', 'gold, oklch(80% 0.1 250)');
  await type('count', 'lots');
  await says(page, 'messages', /got "lots"/);
  await expect
    .poll(() => page.getByRole('textbox', { name: 'count', exact: true }).inputValue())
    .toBe('1,500');
  await expect
    .poll(() => query(page))
    .toEqual({ paused: 'true', preset: 'snow', count: '1500', colors: 'gold, oklch(80% 0.1 250)' });
  const picture = await savePng(page);
  expect(shareOfPixels(picture, (r, _, b) => r > b + 50)).toBeGreaterThan(0.002);
  expect(difference(picture, await savePng(await open(page.url())))).toBe(0);
});

test('it works by keyboard: slider, pause, warp and full screen', async () => {
  const page = await open(`${site.url}?count=1000`);
  await says(page, 'stats', /^1,000 stars/);
  const lit = async () => shareOfPixels(await screenshot(page), (_, g) => g > 12);
  const calm = await lit();
  await page.keyboard.down('w');
  await expect.poll(lit).toBeGreaterThan(calm + 0.03);
  await page.keyboard.up('w');
  await expect.poll(lit).toBeLessThan(calm + 0.015);
  await page.keyboard.press('p');
  await says(page, 'stats', /paused/);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  for (let tabs = 0; (await focused()) !== 'count slider'; tabs++) {
    expect(tabs).toBeLessThan(12);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Shift+ArrowRight');
  await says(page, 'stats', /^10,000 stars/);
  await page.keyboard.press('f');
  await page.waitForFunction(() => document.fullscreenElement);
});

test('radial and fly stand side by side', async () => {
  const page = await open(`${site.url}?preset=classic&count=3000&paused`, {
    viewport: { width: 1200, height: 600 },
  });
  await press(page, 'Radial vs fly');
  await expect.poll(() => query(page).compare).toBe('true');
  const centres = async () => {
    const picture = await screenshot(page);
    const [radial, fly] = [300, 900].map((x) => measure(picture, [x - 30, 270, x + 30, 330]).light);
    return fly && radial / fly;
  };
  await expect.poll(centres).toBeGreaterThan(3);
  expect(await page.locator('figcaption:visible').count()).toBe(2);
});

test('on a 375 px phone everything fits, and a touch warps', async () => {
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
  const page = await open(`${site.url}?count=500`, phone);
  expect((await page.locator('#panel').boundingBox()).height).toBeLessThan(60);
  await page.getByRole('button', { name: 'Design your sky' }).tap();
  for (const control of await page.locator('#actions button:visible, #panel, header').all()) {
    const { x, y, width, height } = await control.boundingBox();
    expect(x >= 0 && y >= 0 && x + width <= 375 && y + height <= 667).toBe(true);
  }
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: 180, y: 190 }],
  });
  await expect.poll(() => page.getAttribute('#warp', 'aria-pressed')).toBe('true');
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => page.getAttribute('#warp', 'aria-pressed')).toBe('false');
});

test.each(['Script tag', 'Element'])('the %s snippet gives the same sky as pasted', async (way) => {
  const awkward = encodeURIComponent('rgb(255 0 0 /*"></script>*/)');
  const page = await open(`${site.url}?preset=warp&count=900&paused&colors=${awkward}`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await says(page, 'stats', /^900 stars/);
  const original = await savePng(page);
  await press(page, 'Copy code');
  await page.selectOption('#way', way);
  await press(page, 'Copy');
  await says(page, 'copied', /Copied/);
  const html = await page.evaluate(() => navigator.clipboard.readText());
  const pasted = await open(`${site.url}pasted`, { html });
  // The element's pause button is in the bottom rows.
  const top = ({ width, data }) => ({
    width,
    height: 400,
    data: data.subarray(0, 4 * width * 400),
  });
  await expect
    .poll(async () => difference(top(await screenshot(pasted)), top(original)))
    .toBeLessThanOrEqual(1);
});

test('every example is linked, loads and moves', async () => {
  const playground = await open(`${site.url}?count=10&paused`);
  await playground.getByRole('link', { name: 'Examples' }).click();
  await playground.waitForSelector('li a');
  const links = await playground.locator('li a').evaluateAll((all) => all.map((link) => link.href));
  await playground.close();
  expect(links).toHaveLength(4);
  for (const link of links) {
    const page = await open(link);
    const canvas = page.locator('canvas').first();
    const shot = async () => PNG.sync.read(await canvas.screenshot());
    await expect
      .poll(async () => shareOfPixels(await shot(), (r, _, b) => r > b + 40), { message: link })
      .toBeGreaterThan(0.0002);
    const before = await shot();
    if (link.includes('article')) await page.mouse.wheel(0, 300);
    await expect.poll(async () => difference(await shot(), before)).toBeGreaterThan(100);
    await page.close();
  }
});

test('the benchmark page cancels, runs, exports and compares', { timeout: 240_000 }, async () => {
  const page = await open(`${site.url}?count=10&paused`);
  await page.getByRole('link', { name: 'Benchmark' }).click();
  await press(page, 'Run the benchmark');
  await press(page, 'Cancel');
  await says(page, 'status', /Cancelled/);
  await press(page, 'Run the benchmark');
  await page.waitForSelector('#current table', { timeout: 200_000 });
  await says(page, 'headline', /60 fps on this device \(software renderer\)/);
  const json = await download(page, 'Export JSON');
  const { rows } = JSON.parse(json);
  expect(await page.locator('#current tbody tr').count()).toBe(rows.length);
  expect(String(await download(page, 'Export CSV'))).toMatch(/^count,p50,.*\r\n1000,/);

  const load = (buffer) =>
    page.setInputFiles('#file', { name: 'old.json', mimeType: 'application/json', buffer });
  await load(Buffer.from(JSON.stringify({ ...JSON.parse(json), renderer: '<b>old</b>' })));
  await says(page, 'earlier', /Renderer: <b>old<\/b>/);
  await load(Buffer.from('{}'));
  await says(page, 'error', /old.json: .*no formatVersion/);
  expect(await page.locator('#earlier tbody tr').count()).toBe(rows.length);
});
