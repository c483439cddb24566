import { Horizon, Observer } from 'astronomy-engine';
import { expect, test } from 'vitest';
import { measure } from '../support/pictures.js';
import { accessibilityFaults, PHONE, press, says, screenshot } from '../support/site.js';
import { useBrowser, useSite } from '../support/site.js';

const site = useSite();
const openUrl = useBrowser();

const SMALL = { viewport: { width: 640, height: 480 } };

async function open(device = SMALL) {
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

const choose = (page, text, encoding = 'utf8') =>
  page.setInputFiles('#file', {
    name: 'mine.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(text, encoding),
  });

async function ringOf(page) {
  const { x, y, width, height } = await page.locator('#ring').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function lightAt(page, { x, y }) {
  return measure(await screenshot(page), [x - 3, y - 3, x + 3, y + 3], 0).mean;
}

test('it shows the sky of a place and a time, which can be searched, dragged and tapped', async () => {
  const page = await open();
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

test('the sky is always that of the controls', async () => {
  const page = await open();
  await find(page, 'Canopus');
  await says(page, 'status', 'below the horizon');
  expect(await page.isVisible('#ground')).toBe(false);

  // A new city brings the ground back, and is not held up by a date that is wrong.
  await page.fill('#time', '1066-10-14T09:00');
  await says(page, 'status', 'Local date and time: ');
  await page.selectOption('#place', 'Sydney');
  await says(page, 'status', /Canopus.*: 6\d° above/);
  expect(await page.isVisible('#ground')).toBe(true);
  expect(await page.inputValue('#time')).toBe('2030-01-15T22:00');

  // One degree farther south, at the same hour, it stands one degree higher.
  const heightOf = async () => Number(/(\d+)° above/.exec(await page.textContent('#status'))[1]);
  const before = await heightOf();
  await page.getByText('More').click();
  await page.fill('#latitude', '');
  await page.fill('#latitude', '-35.1');
  expect(await heightOf()).toBe(before + 1);
  expect(await page.inputValue('#time')).toBe('2030-01-15T22:00');
  expect(await page.textContent('#clock')).toBe('Date and time, GMT+11');
});

test('after Back, with no cache of the page, the sky is that of the refilled controls', async () => {
  const page = await open();
  await page.selectOption('#place', 'Sydney');
  await page.goto('about:blank');
  await page.goBack();
  await says(page, 'status', 'Drag to look around');
  expect(await page.inputValue('#place')).toBe('Sydney');
  await label(page, 'north').waitFor();
  await find(page, 'Canopus');
  await says(page, 'status', /: 6\d° above/);
});

test('everyday names are found', async () => {
  const page = await open();
  const names = {
    'North Star': 'Polaris,',
    'the big dipper': 'Big Dipper:',
    "Orion's belt": 'Orion’s Belt:',
    Swan: 'Cygnus:',
    'Plaskett’s Star': "Plaskett's Star,",
  };
  for (const [typed, found] of Object.entries(names)) {
    await find(page, typed);
    await says(page, 'status', found);
  }
});

test('own stars are seen however faint they are, and are found before a constellation', async () => {
  const page = await open();
  await choose(page, 'name,ra,dec,mag\nLeo,90,20,19\nZoë’s,200,-40,12');
  await says(page, 'status', 'mine.csv: 2 stars.');
  for (const [typed, found] of [
    ['leo', 'Leo, magnitude 19.0'],
    ["zoe's", 'Zoë’s, magnitude 12.0'],
  ]) {
    await find(page, typed);
    await says(page, 'status', found);
    await expect.poll(async () => lightAt(page, await ringOf(page))).toBeGreaterThan(0.15);
  }
});

test('a file gets advice or a question that a visitor can act on, and its columns are shown', async () => {
  const page = await open();
  await choose(page, 'name,ra,dec\nZoë,90,20', 'latin1');
  await says(page, 'status', 'Save it as UTF-8');
  await choose(page, 'Alpha,Delta\n90,20');
  await says(page, 'advice', 'name the J2000 places "RA" and "Dec".');
  expect(await page.textContent('footer')).not.toContain('pass columns');

  await choose(page, 'RA,Dec,Glanz,Distance\n6,20,1,8');
  await press(page, 'hours');
  await press(page, 'light years');
  await says(page, 'status', 'mine.csv: 1 star.');
  expect(await page.locator('#columns dd').allTextContents()).toEqual([
    'RA, in hours',
    'Dec, in degrees',
    'no column',
    'no column',
    'Distance, in light years',
    'no column',
  ]);

  const [sample] = await Promise.all([
    page.waitForEvent('download'),
    page.click('#report .sample'),
  ]);
  await page.setInputFiles('#file', await sample.path());
  await says(page, 'status', /: 9 stars\.$/);
  expect(await page.textContent('#columns')).not.toContain('no column');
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
  expect(await accessibilityFaults(page)).toEqual([]);
  await find(page, '<b>mine</b>');
  await label(page, '<b>Mine</b>').waitFor();
  await expect.poll(async () => lightAt(page, await ringOf(page))).toBeGreaterThan(0.7);

  await page.getByText('More').tap();
  await press(page, 'Back to the real sky');
  await label(page, 'Betelgeuse').waitFor();
});
