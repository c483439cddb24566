import { describe, expect, test } from 'vitest';
import { frames, LIBRARY, mountOn, useHost } from '../support/hosts.js';
import { difference, measure } from '../support/pictures.js';
import { screenshot, touch } from '../support/site.js';

const open = useHost();
const SMALL = { viewport: { width: 320, height: 240 } };
const SKY = {
  shape: 'dot',
  count: 2500,
  speed: 0,
  colors: '#fff',
  background: '#000',
  hover: 'repel',
  hoverRadius: 70,
};
/** A sky under a button that covers it, on a page that scrolls. */
const PAGE = `${LIBRARY}<body style="margin:0;height:2000px">
  <div id="box" style="height:200px">
    <button style="display:block;width:100%;height:100%;opacity:0" onclick="clicks++"></button>
  </div>
  <script>
    clicks = 0;
    cancelled = [];
    for (const type of ['pointerdown', 'pointermove', 'touchstart', 'touchmove', 'wheel'])
      addEventListener(type, (event) => event.defaultPrevented && cancelled.push(type));
  </script>`;

const idle = (page) => page.waitForFunction('field.stats.count && field.state === "idle"');

async function start(options, device, html = PAGE) {
  const page = await open(html, { ...SMALL, ...device });
  await mountOn(page, '#box', { ...SKY, ...options });
  await idle(page);
  await page.evaluate('states = []; field.on("statechange", (state) => states.push(state)); 0');
  return [page, await screenshot(page)];
}

/** Waits until the stars have left this place in the window. */
const clearsAt = (page, x, y) =>
  expect
    .poll(async () => measure(await screenshot(page), [x - 15, y - 15, x + 15, y + 15]).light)
    // Repelling leaves a few stars in its clearing: 3 of 43, at one of these places.
    .toBeLessThanOrEqual(3);

async function healsTo(page, before) {
  await expect.poll(async () => difference(await screenshot(page), before)).toBe(0);
  await idle(page);
}

describe.each(['behind', 'front'])('with the sky %s', (layer) => {
  const options = { layer, press: 'ripple' };

  test('a mouse parts the stars, and still clicks and scrolls', async () => {
    const [page, before] = await start(options);
    expect(measure(before, [85, 85, 115, 115]).light).toBeGreaterThan(12);
    await page.mouse.move(100, 100);
    await clearsAt(page, 100, 100);
    await page.mouse.click(100, 100);
    await page.mouse.move(100, 225);
    await healsTo(page, before);

    // The effect stays under a mouse that rests while the page scrolls.
    await page.mouse.move(220, 60);
    await page.mouse.wheel(0, 80);
    await page.waitForFunction('scrollY === 80');
    await clearsAt(page, 220, 60);
    expect(await page.evaluate('[clicks, cancelled]')).toEqual([1, []]);
  });

  test('a finger parts the stars, and still taps and scrolls', async () => {
    const [page, before] = await start(options, { hasTouch: true });
    const held = await touch(page, [[100, 100]]);
    await clearsAt(page, 100, 100);
    await held.lift();
    await healsTo(page, before);
    await page.evaluate('clicks = 0');
    await page.touchscreen.tap(200, 100);
    await page.waitForFunction('clicks === 1');

    const dragged = await touch(page, [[200, 170]], [[200, 140]], [[200, 110]], [[200, 80]]);
    await page.waitForFunction('scrollY > 40');
    await clearsAt(page, 200, 80);
    await dragged.lift();
    await idle(page);
    expect(await page.evaluate('[clicks, cancelled]')).toEqual([1, []]);
  });
});

test('a pen parts the stars, until it leaves the window', async () => {
  const [page, before] = await start();
  const session = await page.context().newCDPSession(page);
  const hover = (x, y) =>
    session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', pointerType: 'pen', x, y });
  await hover(250, 90);
  await clearsAt(page, 250, 90);
  await hover(400, 90);
  await healsTo(page, before);
});

test('a click or a tap sends a ripple, but a right click or a scroll does not', async () => {
  const [page] = await start({ hover: 'none', press: 'ripple' }, { hasTouch: true });
  await page.mouse.click(100, 100, { button: 'right' });
  await page.mouse.click(100, 225);
  await (await touch(page, [[200, 170]], [[200, 140]], [[200, 130]])).lift();
  await frames(page);
  expect(await page.evaluate('states')).toEqual([]);
  for (const device of [() => page.mouse.click(100, 20), () => page.touchscreen.tap(100, 20)]) {
    await page.evaluate('scrollTo(0, 0); states = []');
    await device();
    await expect.poll(() => page.evaluate('states')).toEqual(['running', 'idle']);
  }
});

test('the pointer is found on a canvas that CSS has scaled, and lost in a frame', async () => {
  const html = `${LIBRARY}<body style="margin:0">
    <div id="box" style="width:160px;height:120px;scale:2;transform-origin:0 0"></div>
    <iframe style="position:absolute;inset:0;width:60px;height:60px;opacity:0"></iframe>`;
  const [page, before] = await start({ count: 1500, hoverRadius: 40 }, {}, html);
  await page.mouse.move(220, 150);
  await clearsAt(page, 220, 150);
  await page.mouse.move(30, 30);
  await healsTo(page, before);
});

test.each([
  ['under reduced motion', {}, { reducedMotion: 'reduce' }],
  ['while paused', { paused: true }, {}],
])('the pointer does nothing %s', async (_, options, device) => {
  const page = await open(PAGE, { ...SMALL, ...device });
  await mountOn(page, '#box', { ...SKY, press: 'ripple', ...options });
  await page.waitForFunction('field.stats.count');
  const before = await screenshot(page);
  await page.mouse.click(100, 100);
  await frames(page, 20);
  expect(difference(await screenshot(page), before)).toBe(0);
});
