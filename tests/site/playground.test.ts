import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { optionNames } from '../../src/options/table.js';
import { readOption } from '../../src/options/text.js';
import { difference, measure, shareOfPixels } from '../support/pictures.js';
import { box, CLIPBOARD, COARSE, copyCode, hasQuery, query } from '../support/playground.js';
import { savePng, shows, type, unfold } from '../support/playground.js';
import { accessibilityFaults, button, PHONE, press, says } from '../support/site.js';
import { makeTemporaryFolder, screenshot, touch } from '../support/site.js';
import { useBrowser, useSite, withContextLoss } from '../support/site.js';

const site = useSite();
const folder = makeTemporaryFolder();
const openUrl = useBrowser();
const openSharp = async (query, device) => unfold(await openUrl(site.url + query, device));
const open = (query, device) => openSharp(query, { ...COARSE, ...device });
const warps = (page, held) =>
  expect.poll(() => page.getAttribute('#warp', 'aria-pressed')).toBe(String(held));

function asGpu() {
  const real = WebGL2RenderingContext.prototype.getParameter;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.RENDERER ? 'Some GPU' : real.call(this, name);
  };
}

describe('opening', () => {
  test('on a software renderer it has fewer stars, and says why', async () => {
    const page = await openSharp('');
    await says(page, 'stats', /^\d?\d,\d{3} stars · [\d.]+ fps/);
    await says(page, 'renderer', /SwiftShader/);
    await says(page, 'reason', /Fewer stars .* software renderer/);
    const whole = { x: 0, y: 0, width: 800, height: 500 };
    expect(await page.locator('#sky canvas').boundingBox()).toEqual(whole);
  });

  test('on a renderer that is not software it has 300,000', async () => {
    await says(await open('?paused', { init: asGpu }), 'stats', /^300,000 stars/);
  });

  test('?count=300000 draws that many', async () => {
    await says(await open('?count=300000'), 'stats', /^300,000 stars · [\d.]+ fps/);
  });

  test('a bad parameter gets a message, as text, and the rest apply', async () => {
    const page = await open('?count=0.2k&preset=wrap&colors=<img/src=x>&speed=1,5');
    await says(page, 'messages', /Did you mean "warp".*got "<img\/src=x>"/);
    expect(await page.locator('#messages img').count()).toBe(0);
    await says(page, 'stats', /^200 stars/);
    await shows(page, 'speed', '1.5');
  });

  test('the panel shows the true values, however large', async () => {
    const page = await open('?speed=50&size=40&fps-limit=500&count=10&paused');
    for (const [name, text] of Object.entries({ speed: '50', size: '40', fpsLimit: '500' })) {
      await shows(page, name, text);
      const slider = page.locator(`#option-${name} + [type=range]`);
      expect(await slider.getAttribute('aria-valuetext')).toBe(text);
    }
  });

  test.each([
    ['?count=16m&size=64', undefined, '16,000,000'],
    ['?density=2m&size=64&shape=dot', asGpu, '800,000'],
  ])('%s opens lighter, says so, and keeps its design', async (link, init, wanted) => {
    const page = await openSharp(`${link}&paused&max-pixels=1000`, { init });
    await says(page, 'messages', new RegExp(`shows [\\d,]+ of its ${wanted} stars`));
    const [, shown] = /shows ([\d,]+)/.exec(await page.textContent('#messages'));
    expect(Number(shown.replace(',', ''))).toBeLessThan(20_000);
    await says(page, 'stats', new RegExp(`^${shown} stars`));
    await press(page, 'Copy code');
    await says(page, 'snippet', /(count="16|density="2)000000"/);
  });

  test('the full load is drawn when it is asked for', async () => {
    const page = await openSharp('?preset=classic&count=15k&size=64&paused&max-pixels=1000');
    await press(page, 'Draw them all');
    await says(page, 'stats', /^15,000 stars/);
    await says(page, 'messages', /^$/);
  });

  test('colours with a "#" are read, and so is an edit after it', async () => {
    const page = await open('?count=300&paused&colors=red;#00f&size=5');
    await shows(page, 'colors', 'red, #00f');
    await shows(page, 'size', '5');
    await page.evaluate(() => (window.same = true));
    await page.goto(`${site.url}?count=300&paused&colors=red;#0f0&size=7&sped=1`);
    await shows(page, 'colors', 'red, #0f0');
    await shows(page, 'size', '7');
    await says(page, 'messages', /"sped"/);
    expect(await page.evaluate('window.same')).toBe(true);
  });
});

describe('the panel', () => {
  test('every box reads and refuses as the address does, with the message beside it', async () => {
    const page = await open('?preset=drift&count=10&paused');
    const read = [
      ['speed', '1,5', '1.5'],
      ['speed', '50', '50'],
      ['speed', '0.004', '0.004'],
      ['direction', '90deg', '90'],
    ];
    for (const [name, typed, value] of read) {
      await type(page, name, typed);
      await shows(page, name, value);
      await expect.poll(() => query(page)[name]).toBe(value);
    }
    for (const typed of ['fast', '500']) {
      await type(page, 'speed', typed);
      const message = await page.textContent('#option-speed ~ .refusal');
      expect(message).toContain(typed);
      expect(message).toMatch(/^“Speed” must be/);
      expect(() => readOption('speed', typed)).toThrow(message.replace('“Speed”', 'speed'));
      await shows(page, 'speed', typed);
      expect(await box(page, 'speed').getAttribute('aria-invalid')).toBe('true');
    }
    await page.keyboard.press('Escape');
    await shows(page, 'speed', '0.004');
    await says(page, 'refusal-speed', /^$/);
  });

  test('a message for a box at the lower edge is scrolled into view', async () => {
    const page = await open('?count=10&paused');
    await box(page, 'speed').evaluate((input) => input.scrollIntoView({ block: 'end' }));
    await type(page, 'speed', 'fast');
    const [message, panel] = await Promise.all(
      ['#refusal-speed', '#settings'].map((part) => page.locator(part).boundingBox()),
    );
    expect(message.height).toBeGreaterThan(10);
    expect(message.y + message.height).toBeLessThanOrEqual(panel.y + panel.height);
  });

  test('Ctrl+Z in a box drops what is being typed, and then undoes the design', async () => {
    const page = await open('?count=10&size=3&paused');
    await type(page, 'size', '5');
    await page.keyboard.type('7');
    for (const [key, size] of [
      ['Control+Z', '5'],
      ['Control+Z', '3'],
      ['Control+Shift+Z', '5'],
    ]) {
      await page.keyboard.press(key);
      await shows(page, 'size', size);
      await expect.poll(() => query(page).size).toBe(size);
    }
  });

  test('an edit survives a reload that follows at once', async () => {
    const page = await open('?count=10&paused');
    await page.evaluate(() => addEventListener('change', () => location.reload()));
    await Promise.all([page.waitForEvent('load'), type(page, 'size', '5')]);
    await shows(page, 'size', '5');
  });

  test('adding a 0 to a count of 5,000 gives 50,000', async () => {
    const page = await open('?count=5,000&paused');
    await box(page, 'count').click();
    for (const key of ['End', '0', 'Enter']) await page.keyboard.press(key);
    await says(page, 'stats', /^50,000 stars/);
  });

  test('the address holds the settings and reopens the same sky', async () => {
    const page = await openSharp('?paused&speed=9&count=10');
    await press(page, 'Snow');
    await type(page, 'count', '1.5k');
    const colors = 'gold, oklch(80% 0.1 250)';
    await type(page, 'colors', colors);
    await hasQuery(page, { paused: 'true', preset: 'snow', count: '1500', colors });
    const picture = await savePng(page);
    expect(shareOfPixels(picture, (r, _, b) => r > b + 50)).toBeGreaterThan(0.002);
    expect(difference(picture, await savePng(await openUrl(page.url())))).toBe(0);
  });

  test('Undo and Back each bring back what a preset cleared', async () => {
    const page = await open('?paused');
    const design = { paused: 'true', count: '700', colors: 'gold' };
    await type(page, 'count', '700');
    await type(page, 'colors', 'gold');
    await press(page, 'Rain');
    await hasQuery(page, { paused: 'true', preset: 'rain' });
    await page.goBack();
    await hasQuery(page, design);
    await says(page, 'stats', /^700 stars/);
    await press(page, 'Snow');
    await press(page, 'Undo');
    await hasQuery(page, design);
    await shows(page, 'colors', 'gold');
    await page.keyboard.press('Control+Shift+Z');
    await hasQuery(page, { paused: 'true', preset: 'snow' });
  });

  test('a drag is one step to undo, and so are a shuffle and a reset', async () => {
    const start = { preset: 'classic', count: '50', paused: 'true' };
    const page = await openSharp(`?${new URLSearchParams(start)}`);
    const slider = page.getByRole('slider', { name: 'Brightness' });
    await slider.hover();
    const { x, y } = await slider.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 400, y, { steps: 6 });
    await page.mouse.up();
    await shows(page, 'brightness', '10');
    const before = await savePng(page);
    await press(page, 'Shuffle');
    expect(difference(before, await savePng(page))).toBeGreaterThan(100);
    await press(page, 'Reset');
    await hasQuery(page, { preset: 'classic', paused: 'true' });
    for (let steps = 0; steps < 3; steps++) await press(page, 'Undo');
    await hasQuery(page, start);
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
  });

  test('controls follow the motion and the shape', async () => {
    const page = await open('?paused&count=10');
    const visible = () =>
      Promise.all(['origin', 'direction', 'glow'].map((name) => box(page, name).isVisible()));
    expect(await visible()).toEqual([true, false, true]);
    await press(page, 'Snow');
    expect(await visible()).toEqual([false, true, false]);
  });

  test('the black hole has one place, which also makes it follow the pointer', async () => {
    const page = await open('?paused&count=10');
    expect(await page.locator('.control', { hasText: /black.hole/i }).count()).toBe(1);
    await page.getByRole('checkbox', { name: 'It follows the pointer' }).check();
    await hasQuery(page, { paused: 'true', count: '10', hover: 'black-hole' });
  });

  test('an error names the control, be it from a link, a box or the sky', async () => {
    const page = await open('?paused&count=10&fps-limit=-1&figure=A');
    await says(page, 'messages', /^“Most frames a second” must be/);
    await type(page, 'trail', '99');
    await says(page, 'refusal-trail', /^“Streaks” must be/);
    await type(page, 'figureFont', '12px');
    await says(page, 'messages', /^“Font” must be/);
  });

  test('every option has a control, with its meaning at hand', async () => {
    const page = await open('?paused&count=10');
    const meanings = await page.$$eval('.meaning', (all) =>
      Object.fromEntries(all.map(({ id, textContent }) => [id, textContent])),
    );
    for (const name of optionNames.filter((name) => !['preset', 'paused'].includes(name))) {
      expect(meanings[`meaning-${name}`]).toMatch(new RegExp(`^.{20,}\\. ${name}$`));
    }
    await press(page, 'Explain: Brightness');
    expect(await page.getByText('How strongly every star shines.').isVisible()).toBe(true);
  });

  test('sample text lies over the sky, is dark on a light one, and can be typed in', async () => {
    const page = await openSharp('?count=10&background=ivory');
    await press(page, 'Sample text');
    const heading = page.locator('#sample h2');
    const picture = PNG.sync.read(await heading.screenshot());
    expect(shareOfPixels(picture, (r) => r < 40)).toBeGreaterThan(0.1);
    await heading.click();
    await page.keyboard.type(' warp');
    expect(await heading.textContent()).toMatch(/ warp/);
    await says(page, 'pause', /Pause/);
  });
});

test('the sample text stands for what `avoid` will match, on a gradient too', async () => {
  const page = await openSharp('?preset=classic&count=9000&paused');
  await type(page, 'background', 'linear-gradient(#000, #001)');
  const behindText = async () => measure(await savePng(page), [150, 220, 300, 260]).light;
  const before = await behindText();
  await type(page, 'avoid', '.my-title');
  await expect.poll(behindText).toBeLessThan(before * 0.8);
  await press(page, 'Copy code');
  await says(page, 'snippet', /background="linear-gradient.*avoid=".my-title"/);
});

describe('keys', () => {
  test('they work the warp, the pause, a slider and full screen', async () => {
    const page = await openSharp('?count=1000');
    await says(page, 'stats', /^1,000 stars/);
    const lit = async () => shareOfPixels(await savePng(page), (_, g) => g > 12);
    const calm = await lit();
    await page.keyboard.down('w');
    await warps(page, true);
    await expect.poll(lit).toBeGreaterThan(calm + 0.03);
    await page.keyboard.up('w');
    await expect.poll(lit).toBeLessThan(calm + 0.015);
    await page.keyboard.press('p');
    await says(page, 'stats', /paused/);
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    for (let tabs = 0; (await focused()) !== 'Number of stars'; tabs++) {
      expect(tabs).toBeLessThan(50);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('ArrowRight');
    await says(page, 'stats', /^1,100 stars/);
    await page.keyboard.press('f');
    await page.waitForFunction(() => document.fullscreenElement);
  });

  test('W on a preset, and Space after a click on Play, warp and change nothing', async () => {
    const design = { count: '100', colors: 'gold' };
    const page = await open(`?${new URLSearchParams(design)}&paused`);
    await press(page, 'Play');
    for (const key of ['Space', 'w']) {
      await page.keyboard.down(key);
      await warps(page, true);
      await page.keyboard.up(key);
      await warps(page, false);
      await says(page, 'pause', /Pause/);
      await button(page, 'Snow').focus();
    }
    await hasQuery(page, design);
  });

  test('Space presses a button that was tabbed to', async () => {
    const page = await open('?count=100');
    await press(page, 'Burst');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await says(page, 'stats', /paused/);
  });
});

describe('radial against fly', () => {
  test('both are shown, and saved as they stand', async () => {
    const viewport = { width: 1200, height: 600 };
    const page = await openSharp('?preset=classic&count=3000&paused', { viewport });
    await press(page, 'Compare flat and 3D');
    await expect.poll(() => query(page).compare).toBe('true');
    expect(await page.locator('figcaption:visible').count()).toBe(2);
    const { width } = await page.locator('#stage').boundingBox();
    const crowding = (picture) => {
      const [radial, fly] = [width / 4, (3 * width) / 4].map(
        (x) => measure(picture, [x - 30, 270, x + 30, 330]).light,
      );
      return fly && radial / fly;
    };
    await expect.poll(async () => crowding(await screenshot(page))).toBeGreaterThan(3);
    const saved = await savePng(page);
    expect(Math.abs(saved.width - width)).toBeLessThanOrEqual(2);
    expect(crowding(saved)).toBeGreaterThan(3);
  });

  test('the code is for a motion that is on screen', async () => {
    const page = await open('?preset=snow&count=10&compare&paused', CLIPBOARD);
    expect(await copyCode(page)).toContain('motion="fly"');
    expect(await copyCode(page, 'The flat sky')).toContain('motion="radial"');
  });
});

describe('on a phone', () => {
  const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 375 } };

  test.each([
    ['upright', PHONE],
    ['sideways', SIDEWAYS],
    ['small', { ...PHONE, viewport: { width: 320, height: 568 } }],
  ])('%s, everything fits and the sky stays in sight', async (_, device) => {
    const page = await openSharp('?count=50&paused&background=f0f', device);
    const { width, height } = device.viewport;
    expect(await page.isVisible('#panel')).toBe(false);
    await button(page, 'Design').tap();
    const parts = ':is(#actions, #history) button:visible, #design, #panel, header';
    for (const part of await page.locator(parts).all()) {
      const at = await part.boundingBox();
      expect(at.x >= 0 && at.y >= 0).toBe(true);
      expect(at.x + at.width <= width && at.y + at.height <= height).toBe(true);
    }
    const labels = await page.$$eval('#actions span', (all) =>
      all
        .filter((label) => label.offsetWidth)
        .map((label) => parseFloat(getComputedStyle(label).fontSize)),
    );
    expect(Math.min(...labels)).toBeGreaterThanOrEqual(12);
    expect(await page.$eval('#actions', (dock) => dock.scrollWidth - dock.clientWidth)).toBe(0);
    const spill = await page.$eval('#settings', (all) => all.scrollWidth - all.clientWidth);
    expect(spill).toBe(0);
    const isSky = (r, g, b) => r > 200 && g < 60 && b > 200;
    expect(shareOfPixels(await screenshot(page), isSky)).toBeGreaterThan(0.33);
  });

  test('a swipe up from a slider scrolls, and one along it slides', async () => {
    const page = await open('?count=50&paused', PHONE);
    await button(page, 'Design').tap();
    const slider = page.getByRole('slider', { name: 'Speed' });
    const swipe = async (across, down) => {
      await slider.evaluate((input) => input.scrollIntoView({ block: 'center' }));
      const { x, y } = await slider.boundingBox();
      const steps = [0, 1, 2, 3, 4, 5].map((at) => [[x + 40 + at * across, y + 16 + at * down]]);
      await (await touch(page, ...steps)).lift();
      return y;
    };
    const top = await swipe(1, -20);
    await expect.poll(async () => (await slider.boundingBox()).y).toBeLessThan(top - 50);
    await shows(page, 'speed', '0.35');
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
    await page.reload();
    await button(page, 'Design').tap();
    await swipe(60, 0);
    await shows(page, 'speed', '100');
  });

  test('a touch on the sky warps', async () => {
    const page = await open('?count=50', PHONE);
    const finger = await touch(page, [[180, 300]]);
    await warps(page, true);
    await finger.lift();
    await warps(page, false);
  });
});

describe('labels are true', () => {
  test('under reduced motion the button offers Play, which stays out of the code', async () => {
    const page = await open('?count=100', { reducedMotion: 'reduce', ...CLIPBOARD });
    await says(page, 'stats', /^100 stars · still/);
    await says(page, 'reason', /less motion/);
    expect(await button(page, 'Hold to warp').isDisabled()).toBe(true);
    await press(page, 'Play');
    await says(page, 'stats', /\d fps/);
    await says(page, 'pause', /Pause/);
    expect(await copyCode(page)).not.toMatch(/reduced-?motion/i);
  });

  test('a context that has come back leaves no error', async () => {
    const page = await open('?count=100', { init: withContextLoss });
    await says(page, 'stats', /\d fps/);
    await page.evaluate('lose()');
    await says(page, 'stats', /waiting for the GPU/);
    await press(page, 'Save PNG');
    await says(page, 'messages', /no frame to save/);
    await page.evaluate('restore()');
    await says(page, 'stats', /^100 stars · [\d.]+ fps/);
    await says(page, 'messages', /^$/);
  });
});

describe('Copy code', () => {
  test.each(['Script tag', 'Element'])('the %s snippet gives the same sky', async (way) => {
    const awkward = encodeURIComponent('rgb(255 0 0 /*"></script></style><h1>*/)');
    const link = `?preset=warp&count=900&reduced-motion=always&colors=${awkward}&background=${awkward.replace('255', '40')}`;
    const page = await openSharp(link, CLIPBOARD);
    await says(page, 'stats', /^900 stars/);
    const original = await savePng(page);
    const pasted = await openUrl(`${site.url}pasted`, { html: await copyCode(page, way) });
    // The element's pause button is in the bottom rows.
    const top = ({ width, data }) => ({ width, data: data.subarray(0, 4 * width * 400) });
    await expect
      .poll(async () => difference(top(await screenshot(pasted)), top(original)))
      .toBeLessThanOrEqual(1);
  });

  test('code from a paused sky moves, and runs beside the script that is offered', async () => {
    const page = await openSharp('?count=900&speed=3&paused', CLIPBOARD);
    const html = await copyCode(page);
    expect(html).not.toMatch(/localhost|paused/);
    expect(html).toContain('beside your page');
    await press(page, 'Copy code');
    const [script] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download starfield.iife.js' }).click(),
    ]);
    await script.saveAs(join(folder, script.suggestedFilename()));
    writeFileSync(join(folder, 'mine.html'), `<!doctype html>${html}`);
    const pasted = await openUrl(pathToFileURL(join(folder, 'mine.html')).href);
    const lit = async () => shareOfPixels(await screenshot(pasted), (r, _, b) => r > b + 40);
    await expect.poll(lit).toBeGreaterThan(0.0001);
    const before = await screenshot(pasted);
    await expect.poll(async () => difference(await screenshot(pasted), before)).toBeGreaterThan(99);
  });
});

test.each([
  ['a desktop', { viewport: { width: 1280, height: 720 } }],
  ['a phone', PHONE],
])('axe-core finds no fault on %s', async (_, device) => {
  const page = await openSharp('?count=10&paused&colors=gold&sped=1&figure=Hi', device);
  expect(await accessibilityFaults(page)).toEqual([]);
  if (device.isMobile) await press(page, 'Design');
  for (const name of ['Sample text', 'Compare flat and 3D', 'Explain: Size'])
    await press(page, name);
  await type(page, 'size', 'big');
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const dialog of ['Share', 'Copy code', 'Export']) {
    await press(page, dialog);
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, 'Close');
  }
});
