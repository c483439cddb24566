// A pause freezes the frame, with any effect that is in it.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { difference, measure, shareOfPixels } from '../support/pictures.js';
import { isGreen, query, savePng, skyOnScreen } from '../support/playground.js';
import { download, press, says, useBrowser, useSite } from '../support/site.js';

const site = useSite();
const openUrl = useBrowser();
const viewport = { width: 400, height: 300 };
const SMALL = { viewport, screen: viewport };

async function open(design) {
  const page = await openUrl(`${site.url}?${design}`, { ...SMALL, init: withClock });
  await says(page, 'stats', /^[\d,]+ \w+ ·/);
  return page;
}

/** Each tick is 1/30 s by the page's clock, however slow the machine, and `ticks` counts them. */
function withClock() {
  const request = window.requestAnimationFrame;
  let [now, lastReal] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((real) => {
      if (real !== lastReal) now += 1000 / 30;
      lastReal = real;
      callback(now);
    });
  window.ticks = async (count) => {
    for (let tick = 0; tick < count; tick++) await new Promise(window.requestAnimationFrame);
  };
}

/** Presses a key, and pauses that many ticks later. */
const pauseAfter = (page, key, ticks) =>
  page.evaluate(
    async ([key, count]) => {
      const keyDown = (key) =>
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      keyDown(key);
      await window.ticks(count);
      keyDown('p');
    },
    [key, ticks],
  );

/** Checks that the screen, a PNG and an export agree. Gives that picture, and the one of the link. */
async function pausedPictures(page) {
  await expect.poll(() => page.isVisible('#frozen-hint')).toBe(true);
  const saved = await savePng(page);
  await expect.poll(async () => difference(await skyOnScreen(page), saved)).toBeLessThanOrEqual(2);
  await press(page, 'Export');
  const exported = PNG.sync.read((await download(page, 'Save the file')).bytes);
  expect(difference(exported, saved)).toBeLessThanOrEqual(2);
  await press(page, 'Close');
  await press(page, 'Share');
  await says(page, 'link-caveats', 'A link cannot carry a burst');
  await press(page, 'Close');
  return { saved, linked: await savePng(await openUrl(page.url(), SMALL)) };
}

test('a burst stays in the air, through an edit too', async () => {
  const page = await open('count=0&colors=lime');
  // The first burst waits for its shader.
  const greenShare = async () => shareOfPixels(await savePng(page), isGreen);
  await press(page, 'Burst');
  await expect.poll(greenShare).toBeGreaterThan(0);
  await pauseAfter(page, 'b', 20);
  await page.$eval('#shuffle', (shuffle) => shuffle.click());
  const { saved, linked } = await pausedPictures(page);
  expect(shareOfPixels(saved, isGreen)).toBeGreaterThan(0.001);
  expect(shareOfPixels(linked, isGreen)).toBe(0);
  await press(page, 'Play');
  expect(await page.isVisible('#frozen-hint')).toBe(false);
});

test('a warp keeps its streaks', async () => {
  const page = await open('count=300');
  const lit = (picture) => shareOfPixels(picture, (_, green) => green > 12);
  const calm = lit(await savePng(page));
  await page.keyboard.down('w');
  await expect.poll(async () => lit(await skyOnScreen(page))).toBeGreaterThan(calm + 0.03);
  await page.keyboard.press('p');
  await page.keyboard.up('w');
  const { saved, linked } = await pausedPictures(page);
  expect(lit(saved)).toBeGreaterThan(lit(linked) + 0.02);
});

test('the stars stay parted where the pointer was, wherever it goes', async () => {
  const page = await open('preset=classic&count=2000&speed=0&hover=repel');
  const near = (picture) => measure(picture, [180, 150, 220, 190]).light;
  const undisturbed = near(await savePng(page));
  await page.mouse.move(200, 170);
  await expect.poll(async () => near(await skyOnScreen(page))).toBeLessThan(undisturbed / 4);
  await page.keyboard.press('p');
  await page.mouse.move(20, 200);
  const { saved, linked } = await pausedPictures(page);
  expect(near(saved)).toBeLessThan(near(linked) / 3);
});

test.each(['count=300&figure=A&galaxy=1', 'preset=confetti&count=20', 'preset=black-hole&count=9'])(
  'a plain pause of %s catches no effect',
  async (design) => {
    const page = await open(design);
    await pauseAfter(page, 'x', 10);
    await expect.poll(() => query(page).moment).toBeDefined();
    expect(await page.isVisible('#frozen-hint')).toBe(false);
  },
);
