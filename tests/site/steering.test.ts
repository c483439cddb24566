import { expect, test } from 'vitest';
import { difference, measure } from '../support/pictures.js';
import { COARSE, query, savePng, type, unfold } from '../support/playground.js';
import { PHONE, press, says, touch, useBrowser, useSite } from '../support/site.js';

const site = useSite();
const openUrl = useBrowser();
const viewport = { width: 480, height: 360 };
const open = async (link, device) =>
  unfold(await openUrl(`${site.url}?count=3000&${link}`, { viewport, ...device }));
const angle = (page, name) => expect.poll(() => Number(new URL(page.url()).searchParams.get(name)));

async function drag(page, across, down) {
  await page.mouse.move(240, 200);
  await page.mouse.down();
  await page.mouse.move(240 + across, 200 + down, { steps: 3 });
  expect(await page.getAttribute('#warp', 'aria-pressed')).toBe('false');
  await page.mouse.up();
}

test('a drag turns the spiral, the wheel nears it, and the link reopens that view', async () => {
  const page = await open('preset=spiral&pitch=-5&roll=0&zoom=0.5&paused');
  const above = async () => measure(await savePng(page), [215, 145, 265, 165]).mean;
  await says(page, 'stats', /^3,000 stars/);
  const edgeOn = await above();
  await drag(page, 40, 150);
  await angle(page, 'pitch').toBeLessThan(-55);
  await angle(page, 'yaw').toBeGreaterThan(10);
  expect(await above()).toBeGreaterThan(2 * edgeOn);
  await page.mouse.move(240, 200);
  await page.mouse.wheel(0, -200);
  await angle(page, 'distance').toBe(1.378);
  const reopened = await openUrl(page.url(), { viewport });
  await says(reopened, 'stats', /^3,000 stars/);
  expect(difference(await savePng(page), await savePng(reopened))).toBeLessThanOrEqual(1);

  for (let steps = 0; steps < 2; steps++) await page.keyboard.press('Control+Z');
  await angle(page, 'pitch').toBe(-5);
});

test('keys turn, tilt and zoom for as long as they are held, but not from a slider', async () => {
  const page = await open('preset=spiral&pitch=0&roll=0&paused', COARSE);
  const held = async (key, until) => {
    await page.keyboard.down(key);
    await until();
    await page.keyboard.up(key);
  };
  const value = (name) => expect.poll(async () => +(await page.inputValue(`#option-${name}`)));
  await held('ArrowRight', () => value('yaw').toBeGreaterThan(10));
  await held('ArrowUp', () => value('pitch').toBe(90));
  await held('e', () => value('roll').toBeGreaterThan(10));
  await held('-', () => value('zoom').toBeLessThan(1.2));
  const yaw = await page.inputValue('#option-yaw');
  await press(page, 'Design');
  await page.getByRole('slider', { name: 'Size' }).press('ArrowRight');
  await angle(page, 'size').toBe(2.2);
  await angle(page, 'yaw').toBe(+yaw);
});

test.each([
  ['spiral', 'distance', 0.6],
  ['voyage', 'zoom', 2],
])('one finger turns %s, and two change its %s', async (preset, name, value) => {
  const page = await open(`preset=${preset}&roll=0&zoom=1&paused`, { ...PHONE, ...COARSE });
  await (await touch(page, [[100, 300]], [[150, 300]], [[200, 300]])).lift();
  await angle(page, 'yaw').not.toBeCloseTo(0, -1);
  const apart = (half) => [180 - half, 180 + half].map((x) => [x, 350]);
  await (await touch(page, apart(40), apart(60), apart(80))).lift();
  await angle(page, name).toBeCloseTo(value, 1);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test('in flight the far sky follows a drag, and the arrows turn the other way', async () => {
  const page = await open('preset=voyage&nebula=1&glow=0&paused');
  await says(page, 'stats', /stars · paused/);
  const patchAt = (picture, x, y) =>
    [-30, -10, 10].flatMap((dx) =>
      [-30, -10, 10].map((dy) => measure(picture, [x + dx, y + dy, x + dx + 20, y + dy + 20]).mean),
    );
  const gap = (a, b) => Math.hypot(...a.map((level, at) => level - b[at]));
  const before = patchAt(await savePng(page), 210, 160);
  await drag(page, 60, 40);
  await angle(page, 'yaw').toBeLessThan(-10);
  await angle(page, 'pitch').toBeGreaterThan(7);
  const after = await savePng(page);
  expect(gap(before, patchAt(after, 270, 200))).toBeLessThan(
    gap(before, patchAt(after, 210, 160)) / 3,
  );
  await page.keyboard.down('ArrowRight');
  await expect.poll(async () => +(await page.inputValue('#option-yaw'))).toBeGreaterThan(0);
});

test('the arrows steer after a click on Roam, and choose a motion after Tab', async () => {
  const page = await open('paused', COARSE);
  const radio = (name) => page.getByRole('radio', { name, exact: true });
  await press(page, 'Design');
  await radio('Roam').click();
  await page.keyboard.press('ArrowRight');
  await angle(page, 'yaw').toBeGreaterThan(0);
  expect(await radio('Roam').isChecked()).toBe(true);
  for (const key of ['Tab', 'Shift+Tab', 'ArrowLeft']) await page.keyboard.press(key);
  expect(await radio('Roam').isChecked()).toBe(false);
});

test('two zooms with a pause between them are two steps to undo', async () => {
  const page = await open('motion=free&paused', COARSE);
  const notchAt = (value) =>
    page.$eval(
      '#stage',
      (stage, value) => {
        const event = new WheelEvent('wheel', { deltaY: -100, cancelable: true });
        stage.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value }));
      },
      value,
    );
  await notchAt(0);
  await angle(page, 'zoom').toBe(1.149);
  await notchAt(1000);
  await angle(page, 'zoom').toBe(1.32);
  await notchAt(1100);
  await page.keyboard.press('Control+Z');
  await angle(page, 'zoom').toBe(1.149);
});

test('the wheel dives from 20 to 0.001, into an arm unless a pivot has been chosen', async () => {
  const wheel = (page, deltaY) =>
    page.$eval(
      '#stage',
      (stage, deltaY) => {
        for (let notch = 0; notch < 20; notch++)
          stage.dispatchEvent(new WheelEvent('wheel', { deltaY, cancelable: true }));
      },
      deltaY,
    );
  const page = await open('preset=spiral&paused', COARSE);
  await wheel(page, -200);
  await expect.poll(() => query(page)).toMatchObject({ distance: '0.001', pivot: '0, -0.55' });
  await angle(page, 'pitch').toBeCloseTo(-7.6, 1);
  await wheel(page, 200);
  await angle(page, 'distance').toBe(20);
  await angle(page, 'pitch').toBeCloseTo(-38, 0);
  expect(query(page).pivot).toBeUndefined();
  await press(page, 'Design');
  await type(page, 'pivot', '0.3, 0.2');
  await wheel(page, -200);
  await expect.poll(() => query(page)).toMatchObject({ distance: '0.001', pivot: '0.3, 0.2' });
});
