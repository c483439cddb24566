import { Horizon, Observer } from 'astronomy-engine';
import { expect, test } from 'vitest';
import { measure } from '../support/pictures.js';
import { accessibilityFaults, PHONE, press, says, screenshot } from '../support/site.js';
import { useBrowser, useSite } from '../support/site.js';

const site = useSite();
const openUrl = useBrowser();

async function open(device) {
  const url = `${site.url}examples/planetarium.html`;
  const page = await openUrl(url, { reducedMotion: 'reduce', ...device });
  await says(page, 'status', 'Drag to look around');
  await page.fill('#time', '2030-01-15T22:00');
  return page;
}

async function find(page, name) {
  await page.fill('#name', name);
  await press(page, 'Find');
}

const label = (page, name) => page.locator('#labels').getByText(name, { exact: true });

async function ringOf(page) {
  const { x, y, width, height } = await page.locator('#ring').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function lightAt(page, { x, y }) {
  return measure(await screenshot(page), [x - 3, y - 3, x + 3, y + 3], 0).mean;
}

test('it shows the sky of a place and a time, which can be searched, dragged and tapped', async () => {
  const page = await open({ viewport: { width: 640, height: 480 } });
  await label(page, 'Orion').waitFor();
  await page.getByRole('link', { name: 'd3-celestial' }).waitFor();

  await page.selectOption('#place', 'Tokyo');
  await find(page, ' SIRIUS ');
  const { altitude } = Horizon(
    new Date('2030-01-15T22:00+09:00'),
    new Observer(35.68, 139.69, 0),
    6.775,
    -16.75,
  );
  await says(
    page,
    'status',
    `Sirius, magnitude -1.4: ${Math.round(altitude)}° above the horizon, to the south.`,
  );
  await find(page, 'Vulcan');
  await says(page, 'status', 'Nothing here is called “Vulcan”');

  const before = await ringOf(page);
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(260, 200);
  await page.mouse.up();
  const after = await ringOf(page);
  expect(after.x - before.x).toBeCloseTo(60, -1);
  await expect.poll(() => lightAt(page, after)).toBeGreaterThan(0.7);
  await page.mouse.click(after.x + 4, after.y);
  await says(page, 'status', 'Sirius');

  await page.selectOption('#place', 'London');
  await find(page, 'canopus');
  await says(page, 'status', /Canopus.* below the horizon/);
  await label(page, 'Canopus').waitFor();
});

test("on a phone it fits, passes axe-core, and takes one's own file", async () => {
  const page = await open(PHONE);
  await page.getByText('More').tap();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);

  await page.setInputFiles('#file', {
    name: 'notes.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('<p>'),
  });
  await says(page, 'status', 'notes.txt was not opened. The file is not a table');
  await label(page, 'Sirius').waitFor();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const text = 'Name;RA;Dec;Mag\n<b>Mine</b>;100,5;20,5;-1\nLost;;;3';
    transfer.items.add(new File([text], 'mine.csv'));
    return transfer;
  });
  await page.dispatchEvent('#drop', 'drop', { dataTransfer });
  await says(page, 'status', 'mine.csv: 1 star. Rows left out: 1, the first at line 3');
  await find(page, '<b>mine</b>');
  await label(page, '<b>Mine</b>').waitFor();
  await expect.poll(async () => lightAt(page, await ringOf(page))).toBeGreaterThan(0.7);

  await page.getByText('More').tap();
  await press(page, 'Back to the real sky');
  await label(page, 'Betelgeuse').waitFor();
});
