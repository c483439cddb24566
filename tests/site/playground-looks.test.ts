// The gallery, the user's own text and pictures, the moment in a link, and the poster.
import { createServer } from 'node:http';
import { PNG } from 'pngjs';
import { beforeAll, describe, expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { LOOKS } from '../../src/site/playground/looks.js';
import { difference, shareOfPixels } from '../support/pictures.js';
import { box, COARSE, DISC, drop, hasQuery, isGreen, query } from '../support/playground.js';
import { savePng, shows, type, unfold } from '../support/playground.js';
import { button, download, press, says, useBrowser, useSite } from '../support/site.js';

const site = useSite();
const openUrl = useBrowser();
const SMALL = { viewport: { width: 400, height: 300 }, screen: { width: 400, height: 300 } };
const open = (link, device) => openUrl(site.url + link, device);
const share = (page, isIt) => expect.poll(async () => shareOfPixels(await savePng(page), isIt));

describe('the gallery', () => {
  test('a newcomer sees a few looks and controls, and the chosen look decides which', async () => {
    const page = await open('?paused&count=10', COARSE);
    const controls = () =>
      page
        .locator('.control:visible')
        .evaluateAll((rows) => rows.map((row) => row.querySelector('.meaning code').textContent));
    expect(await page.locator('#presets button:visible').count()).toBe(9);
    expect(await controls()).toEqual(['count', 'speed', 'size', 'colors']);
    await press(page, 'Leaves');
    expect(await controls()).toContain('sprites');
    await type(page, 'size', '30');
    await press(page, 'Reset');
    await shows(page, 'size', '17');
    await page.reload();
    expect(await button(page, 'Leaves').getAttribute('aria-pressed')).toBe('true');

    await press(page, 'More looks');
    await press(page, 'Snow');
    await press(page, 'Fewer looks');
    expect(await page.locator('#presets button:visible').count()).toBe(9);
    expect(await button(page, 'Snow').isVisible()).toBe(true);
  });

  test('the code for other looks is loaded only when one is chosen, and a slow load loses nothing', async () => {
    const page = await open('?paused&count=10', SMALL);
    await says(page, 'stats', /^10 stars/);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    let requests = 0;
    await page.route('**/*.js', async (route) => {
      requests++;
      await released;
      await route.continue();
    });
    await button(page, 'Design').dispatchEvent('click');
    for (const look of ['Spiral', 'Leaves']) await button(page, look).dispatchEvent('click');
    await expect.poll(() => requests).toBeGreaterThan(0);
    await says(page, 'stats', /^10 /);
    release();
    await share(page, (red, _, blue) => red > blue + 100).toBeGreaterThan(0.002);
    expect(await page.textContent('#messages')).toBe('');
  });

  test('every look has a picture, and opens with no message and all of its controls', async () => {
    const page = await unfold(await open('?paused', COARSE));
    for (const { title, controls } of LOOKS) {
      const seen = await button(page, title).evaluate(async (tile) => {
        tile.click();
        const image = new Image();
        [, image.src] = /"(.*)"/.exec(tile.firstChild.style.backgroundImage);
        await image.decode();
        const { childElementCount } = document.querySelector('#messages');
        return [childElementCount, document.querySelectorAll('#leading > :not([hidden])').length];
      });
      expect(seen, title).toEqual([0, controls.length]);
    }
  });
});

describe('your own text and pictures', () => {
  test('the stars follow a name as it is typed, which is one step to undo and stays text', async () => {
    const page = await open('?figure=.&count=3000&colors=lime&paused');
    const before = await savePng(page);
    await box(page, 'figure').fill('<b>A ');
    await expect.poll(() => query(page).figure).toBe('<b>A');
    await page.keyboard.type('& #1');
    await expect.poll(() => query(page).figure).toBe('<b>A & #1');
    const typed = await savePng(page);
    expect(difference(typed, before)).toBeGreaterThan(100);
    expect(difference(typed, await savePng(await openUrl(page.url())))).toBe(0);
    await press(page, 'Undo');
    await shows(page, 'figure', '.');
  });

  test('a name stays through other looks, in sight, until it is cleared', async () => {
    const page = await open('?paused', COARSE);
    await press(page, 'Your name');
    await press(page, 'Nebula');
    await hasQuery(page, { preset: 'nebula', paused: 'true' });
    await press(page, 'Your name');
    await type(page, 'figure', 'Zoë');
    for (const look of ['Leaves', 'Your name', 'Black hole']) {
      await press(page, look);
      expect(query(page)).toMatchObject({ figure: 'Zoë', 'figure-font': 'bold Georgia, serif' });
      expect(await box(page, 'figure').isVisible()).toBe(true);
    }
    await type(page, 'figure', '');
    await press(page, 'Nebula');
    await hasQuery(page, { preset: 'nebula', paused: 'true' });
  });

  test('amounts that were chosen for stars do not pass to emoji, nor the other way', async () => {
    const page = await unfold(await open('?count=8000&size=1&paused', COARSE));
    await type(page, 'sprites', '🎈');
    await hasQuery(page, { paused: 'true', sprites: '🎈' });
    await says(page, 'stats', /^\d\d pictures/);
    await type(page, 'count', '20');
    // To clear the box and type other emoji is one change, from emoji to emoji.
    await box(page, 'sprites').fill('');
    await hasQuery(page, { paused: 'true', sprites: '' });
    await type(page, 'sprites', '💖');
    await hasQuery(page, { paused: 'true', sprites: '💖', count: '20' });
    for (let steps = 0; steps < 3; steps++) await press(page, 'Undo');
    await hasQuery(page, { paused: 'true', count: '8000', size: '1' });
  });

  test('a dropped logo is drawn, outlasts a reload, and goes by its name in links and code', async () => {
    const page = await open('?count=3000&figure-colors=own&paused');
    await drop(page, '#stage', { "Jo's logo (2).svg": DISC });
    await share(page, isGreen).toBeGreaterThan(0.003);
    expect(query(page).figure).toBe('url(Jo%27s%20logo%20%282%29.svg)');
    await page.reload();
    await share(page, isGreen).toBeGreaterThan(0.003);
    expect(await page.isVisible('#files-figure')).toBe(true);
    await press(page, 'Copy code');
    await page.getByRole('checkbox', { name: 'Put my files in the code' }).uncheck();
    await says(page, 'needs', "Jo's logo (2).svg, which must be beside your page");
    expect(await page.textContent('#snippet')).not.toMatch(/blob:|data:/);
  });

  test('dropped files become sprites, one that is no picture is named, and the benchmark has them', async () => {
    const page = await open('?paused&count=30&hover=repel', SMALL);
    await drop(page, '#stage', { 'disc.svg': DISC, 'notes.svg': 'Just words' });
    await says(page, 'messages', 'notes.svg is not a PNG');
    await share(page, isGreen).toBeGreaterThan(0.003);
    expect(query(page).sprites).toBe('url(disc.svg)');
    await press(page, 'Design');
    await page.getByRole('link', { name: 'Benchmark this sky' }).click();
    await press(page, 'Run the benchmark');
    await page.waitForSelector('#current tbody tr');
    await says(page, 'error', /^$/);
  });

  test('Burst throws pieces, and a press on the sky does what `press` says and no warp', async () => {
    const page = await open('?count=0&colors=lime&sprites=confetti&press=burst', SMALL);
    await press(page, 'Burst');
    await share(page, isGreen).toBeGreaterThan(0.001);
    await share(page, isGreen).toBe(0);
    await page.mouse.move(200, 150);
    await page.mouse.down();
    await share(page, isGreen).toBeGreaterThan(0.001);
    expect(await page.getAttribute('#warp', 'aria-pressed')).toBe('false');
  });
});

describe("another site's pictures", () => {
  const asked = [];
  let other;
  beforeAll(async () => {
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(200, {
        'content-type': 'image/svg+xml',
        'access-control-allow-origin': '*',
      });
      response.end(DISC);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    other = `127.0.0.1:${server.address().port}`;
    return () => server.close();
  });
  const link = () =>
    `?${new URLSearchParams({
      figure: `URL( "http://${other}/figure" )`,
      sprites: `"a" url(//${other}/sprite)`,
      poster: `\\\\${other}/poster`,
      count: 30,
      paused: true,
    })}`;

  test('a link loads none until it is told to, not for an edit or an export either', async () => {
    const page = await unfold(await open(link()));
    await says(page, 'messages', `pictures from http://${other}`);
    await type(page, 'sprites', `"b" url(//${other}/sprite)`);
    await press(page, 'Export');
    await download(page, 'Save the file');
    await press(page, 'Close');
    expect(asked).toEqual([]);
    expect(query(page).figure).toContain(other);
    await press(page, 'Load them');
    await expect.poll(() => new Set(asked)).toEqual(new Set(['/figure', '/sprite', '/poster']));
    await says(page, 'messages', /^$/);
  });

  test('the benchmark asks before it runs, and a typed address needs no question', async () => {
    asked.length = 0;
    const bench = await open(`bench.html${link()}`, SMALL);
    await says(bench, 'question', other);
    expect(await button(bench, 'Run the benchmark').isDisabled()).toBe(true);
    expect(asked).toEqual([]);
    await press(bench, 'Load them');
    await press(bench, 'Run the benchmark');
    await bench.waitForSelector('#current tbody tr');
    expect(asked).toContain('/figure');
    await bench.close();

    const page = await open('?figure=A&count=30&paused', COARSE);
    await type(page, 'figure', `url(http://${other}/typed)`);
    await expect.poll(() => asked).toContain('/typed');
  });
});

test('the benchmark names a picture that does not load', async () => {
  const page = await open('bench.html?figure=url(gone.png)', { ...SMALL, allow: /404/ });
  await press(page, 'Run the benchmark');
  await says(page, 'error', /gone\.png" did not load/);
});

describe('the moment', () => {
  test.each([
    'preset=voyage&galaxy=0&nebula=0&pointer=2',
    'preset=spiral',
    'preset=petals',
    'preset=vortex',
  ])(
    'after steering and a warp in %s, the address and an export are the paused picture',
    async (design) => {
      const page = await open(`?${design}&count=300&paused`, SMALL);
      const first = await savePng(page);
      await press(page, 'Play');
      for (const key of ['w', 'ArrowLeft']) await page.keyboard.down(key);
      await says(page, 'stats', /\d fps/);
      for (const key of ['w', 'ArrowLeft']) await page.keyboard.up(key);
      await press(page, 'Pause');
      await expect.poll(() => query(page).moment).toBeDefined();
      // Any edit ends a warp that the pause has caught, which a link could not carry.
      await box(page, 'count').dispatchEvent('change');
      const paused = await savePng(page);
      expect(difference(paused, first)).toBeGreaterThan(100);

      const reopened = await openUrl(page.url(), SMALL);
      expect(difference(await savePng(reopened), paused)).toBeLessThanOrEqual(2);
      await press(page, 'Export');
      const file = PNG.sync.read((await download(page, 'Save the file')).bytes);
      expect(difference(file, paused)).toBeLessThanOrEqual(2);
    },
  );

  test('a pause moves no star, Play goes on from a link, and a bad moment gets a message', async () => {
    const page = await open('?count=300&speed=0&paused&moment=9_3.15', SMALL);
    const linked = await savePng(page);
    await press(page, 'Play');
    await hasQuery(page, { count: '300', speed: '0' });
    expect(difference(await savePng(page), linked)).toBe(0);
    await press(page, 'Pause');
    await expect.poll(() => query(page).moment).toMatch(/_3\.15$/);
    expect(difference(await savePng(page), linked)).toBe(0);
    await page.goto(`${site.url}?count=300&speed=0&paused&moment=soon`);
    await says(page, 'messages', /moment must be .*"soon"/);
    expect(difference(await savePng(page), linked)).toBeGreaterThan(100);
  });
});

test('the poster is a small picture of the design, which the code names until the design changes', async () => {
  const page = await open('?colors=lime&count=20k&paused');
  await press(page, 'Copy code');
  const { name, bytes } = await download(page, 'Make a poster');
  expect(name).toMatch(/\.webp$/);
  expect(bytes.length).toBeLessThanOrEqual(50_000);
  await says(page, 'snippet', new RegExp(`url\\("${name}"\\)[^]*poster="${name}"`));
  const html = `<img width="320" src="data:image/webp;base64,${bytes.toString('base64')}">`;
  const shown = await (await open('poster.html', { html })).locator('img').screenshot();
  expect(shareOfPixels(PNG.sync.read(shown), (r, g) => g > r + 15)).toBeGreaterThan(0.01);
  await press(page, 'Close');
  await type(page, 'speed', '2');
  await press(page, 'Copy code');
  expect(await page.textContent('#snippet')).not.toContain('poster');
});
