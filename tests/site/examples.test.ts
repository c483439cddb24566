import { readdirSync, readFileSync } from 'node:fs';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { difference, shareOfPixels } from '../support/pictures.js';
import { accessibilityFaults, PHONE, press, screenshot, touch } from '../support/site.js';
import { useBrowser, useSite, withContextLoss } from '../support/site.js';

const site = useSite();
const openUrl = useBrowser();
const open = (name, device) => openUrl(`${site.url}examples/${name}`, device);
const examples = readdirSync('examples').filter((name) => /(?<!^index)\.html$/.test(name));

test('the playground leads to a list of every example', async () => {
  const page = await openUrl(`${site.url}?count=10&paused`, { reducedMotion: 'reduce' });
  await page.getByRole('link', { name: 'Examples' }).click();
  await page.waitForSelector('li a');
  const links = await page.$$eval('li a', (all) => all.map((link) => link.getAttribute('href')));
  expect(links.toSorted()).toEqual(examples.toSorted());

  // Each card has a small picture, which is the one taken of its own example.
  const pictures = await page.$$eval('li img', (all) => all.map((image) => image.src));
  for (const [at, link] of links.entries()) {
    const bytes = Buffer.from(await (await fetch(pictures[at])).arrayBuffer());
    const own = readFileSync(`examples/pictures/${link.replace('.html', '.jpg')}`);
    expect(bytes.equals(own), link).toBe(true);
    expect(bytes.length, link).toBeLessThan(50_000);
  }
});

// The planetarium stands still, and has tests of its own.
const moving = examples.filter((name) => name !== 'planetarium.html');

test.each(moving)('%s draws stars that move', async (name) => {
  const page = await open(name);
  const shot = async () => PNG.sync.read(await page.locator('canvas').first().screenshot());
  await expect
    .poll(async () => shareOfPixels(await shot(), (r, _, b) => r > b + 40))
    .toBeGreaterThan(0.0002);
  const before = await shot();
  if (/article|story/.test(name)) await page.mouse.wheel(0, 300);
  await expect.poll(async () => difference(await shot(), before)).toBeGreaterThan(100);
});

test.each(['index.html', 'landing.html', 'game.html'])('axe-core passes %s', async (name) => {
  expect(await accessibilityFaults(await open(name, { reducedMotion: 'reduce' }))).toEqual([]);
});

test.each(examples)('%s is readable before its script has come', async (name) => {
  const page = await openUrl('about:blank');
  await page.route('**/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await page.addInitScript('window.Starfield = { createStarfield() {} }');
  await page.goto(`${site.url}examples/${name}`);
  expect((await accessibilityFaults(page)).filter((fault) => /contrast/.test(fault))).toEqual([]);
});

describe('after Back, with no cache of the page', () => {
  async function returnTo(name, choices) {
    const page = await open(name, { viewport: { width: 400, height: 500 } });
    for (const choice of choices) await page.getByText(choice, { exact: true }).click();
    await page.goto('about:blank');
    await page.goBack();
    for (const choice of choices)
      expect(await page.getByLabel(choice, { exact: true }).isChecked()).toBe(true);
    return page;
  }

  test('the season is the one that is ticked', async () => {
    const page = await returnTo('seasons.html', ['Winter']);
    await page.addStyleTag({ content: 'nav, main { opacity: 0 }' });
    const share = async (isKind) => shareOfPixels(await screenshot(page), isKind);
    await expect.poll(() => share((r, _, b) => r > 120 && b > r)).toBeGreaterThan(0.001);
    expect(await share((r, _, b) => r > b + 60)).toBe(0);
  });

  test("the hero's sky is that of the night", async () => {
    const page = await returnTo('hero.html', ['Night']);
    await page.locator('.hero canvas').waitFor();
    const shot = async () => PNG.sync.read(await page.locator('.hero').screenshot());
    await expect.poll(async () => shareOfPixels(await shot(), (r) => r < 60)).toBeGreaterThan(0.5);
  });
});

describe('with no WebGL2', () => {
  const openWithout = useBrowser(['--disable-3d-apis']);

  test.each(['three', 'game', 'side-scroller'])(
    '%s says so, and has no dead button',
    async (name) => {
      const page = await openWithout(`${site.url}examples/${name}.html`);
      await page.getByText('WebGL2').waitFor();
      expect(await page.getByRole('button').count()).toBe(0);
    },
  );

  test("the hero's words keep their contrast among the stars", async () => {
    const page = await openWithout(`${site.url}examples/hero.html`, {
      viewport: { width: 800, height: 800 },
    });
    await page.addStyleTag({ content: 'h1, h2, p { filter: opacity(0) }' });
    const shot = async (clip) => PNG.sync.read(await page.screenshot({ clip }));
    await expect
      .poll(async () =>
        shareOfPixels(await shot({ x: 100, y: 80, width: 600, height: 60 }), (_, g) => g < 200),
      )
      .toBeGreaterThan(0.002);

    const lines = await page.$$eval('h1, h2, p', (all) =>
      all.map((words) => {
        const range = new Range();
        range.selectNodeContents(words);
        const ink = getComputedStyle(words).color.match(/\d+/g).map(Number);
        return { ink, clip: range.getBoundingClientRect().toJSON() };
      }),
    );
    expect(lines).toHaveLength(6);
    const { Color } = axe.commons.color;
    for (const { ink, clip } of lines) {
      const isTooNear = (r, g, b) =>
        axe.commons.color.getContrast(new Color(r, g, b, 1), new Color(...ink, 1)) < 4.4;
      await expect.poll(async () => shareOfPixels(await shot(clip), isTooNear)).toBe(0);
    }
  });
});

test("the home page's heading gives way to its stars", async () => {
  const page = await open('home.html', { reducedMotion: 'reduce' });
  await expect.poll(() => page.evaluate('getComputedStyle(title).opacity')).toBe('0');
  const heading = async () => PNG.sync.read(await page.locator('h1').screenshot());
  const isLit = (r, g, b) => Math.min(r, g, b) > 120;
  await expect.poll(async () => shareOfPixels(await heading(), isLit)).toBeGreaterThan(0.01);
});

test('a finger on the words of the side-scroller flies the ship', async () => {
  // Under reduced motion the ship stands still until it is steered.
  const page = await open('side-scroller.html', { ...PHONE, reducedMotion: 'reduce' });
  const { x, y, height } = await page.locator('output').boundingBox();
  await touch(page, [[x + 5, y + height / 2]]);
  await expect.poll(() => page.textContent('output')).not.toBe('0 m');
});

describe('the landing page', () => {
  /** Taps the button, and gives how long the jump had played for when the page left. */
  async function tapAndLeave(page) {
    await page.evaluate(`
      const { jump } = field;
      field.jump = async (settings) => {
        const start = performance.now();
        sessionStorage.playedMs = 0;
        await jump(settings);
        sessionStorage.playedMs = performance.now() - start;
      };
      0`);
    await page.tap('#jump');
    await page.waitForURL(/index\.html/);
    return page.evaluate('sessionStorage.playedMs');
  }

  test('a tap plays the jump before it leaves', async () => {
    const page = await open('landing.html', PHONE);
    await page.waitForFunction('field.stats.fps');
    expect(Number(await tapAndLeave(page))).toBeGreaterThan(1000);
  });

  test('under reduced motion there is no jump to wait for', async () => {
    const page = await open('landing.html', { ...PHONE, reducedMotion: 'reduce' });
    await page.waitForFunction('field.stats.count');
    expect(await tapAndLeave(page)).toBe(undefined);
  });
});

describe('the game', () => {
  const viewport = { width: 400, height: 400 };

  /** The centre of the pixels that have the ship's own yellow. */
  async function ship(page) {
    const { data, width } = await screenshot(page);
    const found = [];
    for (let at = 0; at < data.length; at += 4) {
      const off = [255, 204, 77].map((level, channel) => Math.abs(data[at + channel] - level));
      if (Math.max(...off) < 12) found.push([(at / 4) % width, Math.floor(at / 4 / width)]);
    }
    if (found.length < 10) return null;
    return [0, 1].map(
      (axis) => found.map((at) => at[axis]).sort((a, b) => a - b)[found.length >> 1],
    );
  }
  const twoFrames = (page) =>
    page.evaluate(
      'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );
  const isAt = (page, x, y) =>
    expect
      .poll(async () => {
        const at = await ship(page);
        return at ? Math.hypot(at[0] - x, at[1] - y) : Infinity;
      })
      .toBeLessThan(15);

  test('a tap moves the ship', async () => {
    const page = await open('game.html', { ...PHONE, viewport });
    await isAt(page, 200, 200);
    await (await touch(page, [[80, 300]])).lift();
    await isAt(page, 80, 300);
  });

  test('a held arrow takes the ship to the edge, and no further', async () => {
    const page = await open('game.html', { viewport });
    await page.keyboard.down('ArrowLeft');
    await isAt(page, 14, 200);
    for (let repeats = 0; repeats < 30; repeats++) await page.keyboard.down('ArrowLeft');
    await twoFrames(page);
    await isAt(page, 14, 200);
  });

  test('it comes back from a lost context, with its ship and its sky', async () => {
    const page = await open('game.html', { viewport, init: withContextLoss });
    await isAt(page, 200, 200);
    await page.evaluate('lose()');
    await page.evaluate('restore()');
    await page.mouse.move(300, 250);
    await isAt(page, 300, 250);
    expect(shareOfPixels(await screenshot(page), (r, _, b) => b > r + 20)).toBeGreaterThan(0.005);
  });

  test('under reduced motion it waits for Play, and it can be paused', async () => {
    const page = await open('game.html', { viewport, reducedMotion: 'reduce' });
    const change = async () => {
      const before = await screenshot(page);
      await twoFrames(page);
      return difference(before, await screenshot(page));
    };
    await isAt(page, 200, 200);
    await expect.poll(change).toBe(0);
    await press(page, 'Play');
    await expect.poll(change).toBeGreaterThan(100);
    await page.keyboard.press('p');
    await expect.poll(change).toBe(0);
  });
});
