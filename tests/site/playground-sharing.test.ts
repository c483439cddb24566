// What leaves the playground, as a link or as pasted code, must be the sky that was on screen.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { beforeAll, describe, expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { readLink } from '../../src/bench/link.js';
import { releases } from '../released/releases.js';
import { difference, shareOfPixels } from '../support/pictures.js';
import { CLIPBOARD, copyCode, DISC, drop, isGreen, query } from '../support/playground.js';
import { savePng } from '../support/playground.js';
import { download, makeTemporaryFolder, press, says } from '../support/site.js';
import { screenshot, useBrowser, useSite } from '../support/site.js';

const site = useSite();
const folder = makeTemporaryFolder();
const openUrl = useBrowser();
const viewport = { width: 400, height: 300 };
const SMALL = { viewport, screen: viewport };
const open = (link, more) => openUrl(site.url + link, { ...SMALL, ...CLIPBOARD, ...more });
const greenShare = (page) => expect.poll(async () => shareOfPixels(await savePng(page), isGreen));

async function shareLink(page) {
  await press(page, 'Share');
  await says(page, 'link-copied', /Copied/);
  return page.evaluate(() => navigator.clipboard.readText());
}

describe('code that is pasted into an empty file', () => {
  const STILL = 'reduced-motion=always&count=2000';
  /** The element's pause button is in the bottom rows. */
  const top = ({ width, data }) => ({ width, data: data.subarray(0, 4 * width * 230) });

  beforeAll(async () => {
    const script = await fetch(`${site.url}starfield.iife.js`);
    writeFileSync(join(folder, 'starfield.iife.js'), await script.text());
  });

  /** The file has no doctype, no body and no stated encoding. It is opened from disk, and served. */
  async function expectSameSky(page, way) {
    const original = await savePng(page);
    const file = join(folder, 'empty.html');
    writeFileSync(file, await copyCode(page, way));
    const pasted = await openUrl(pathToFileURL(file).href, SMALL);
    const gap = async () => difference(top(await screenshot(pasted)), top(original));
    await expect.poll(gap).toBeLessThanOrEqual(1);
    await pasted.route('**/empty.html', (route) =>
      route.fulfill({ contentType: 'text/html; charset=windows-1252', body: readFileSync(file) }),
    );
    await pasted.goto(`${site.url}empty.html`);
    await expect.poll(gap).toBeLessThanOrEqual(1);
    await pasted.close();
  }

  test('a name with no font chosen is the same on screen, in an export and from the code', async () => {
    const page = await open(`?${STILL}&figure=Zoë`);
    await says(page, 'stats', /^2,000 stars/);
    for (const way of ['Element', 'Script tag']) await expectSameSky(page, way);
    const shown = await savePng(page);
    await press(page, 'Export');
    const file = PNG.sync.read((await download(page, 'Save the file')).bytes);
    expect(difference(file, shown)).toBeLessThanOrEqual(2);
  });

  test('emoji are the same', async () => {
    const page = await open('?reduced-motion=always&count=20&sprites=🌲 "é"');
    await greenShare(page).toBeGreaterThan(0.001);
    for (const way of ['Element', 'Script tag']) await expectSameSky(page, way);
  });

  test('a dropped logo is in the code, however long that makes it', async () => {
    const page = await open(`?${STILL}&figure-colors=own`);
    await drop(page, '#stage', { 'logo.svg': `${DISC}<!--${'padding '.repeat(2000)}-->` });
    await greenShare(page).toBeGreaterThan(0.01);
    for (const way of ['Element', 'Script tag']) await expectSameSky(page, way);
    expect(await copyCode(page, 'Module')).toContain('figure: "url(logo.svg)"');
  });
});

describe('links', () => {
  test.each(releases)('one from $commit opens whole, and is shared whole', async ({ link }) => {
    const page = await open(link);
    await says(page, 'stats', /^700 stars/);
    expect(await page.textContent('#messages')).toBe('');
    expect(readLink(await shareLink(page)).options).toEqual(readLink(link).options);
  });

  test('Share says that a dropped logo stays behind, and so does the page that the link opens', async () => {
    const page = await open('?count=2000&figure-colors=own&paused');
    await drop(page, '#stage', { 'my logo.svg': DISC });
    await greenShare(page).toBeGreaterThan(0.01);
    const link = await shareLink(page);
    await says(page, 'link-caveats', 'A link cannot carry my logo.svg');

    const other = await openUrl(link, { ...SMALL, allow: /404/ });
    await says(other, 'messages', /^my logo.svg was not in the link/);
    await press(other, 'Export');
    await press(other, 'Save the file');
    await says(other, 'export-error', /^my logo.svg was not in the link/);
    await press(other, 'Close');
    await drop(other, '#stage', { 'my logo.svg': DISC });
    await greenShare(other).toBeGreaterThan(0.01);
    expect(await other.textContent('#messages')).toBe('');
  });

  test('a picture that the site itself has is loaded by its name', async () => {
    const plain = await savePng(await open('?count=2000&paused'));
    const page = await open('?count=2000&paused&figure=url(icon.svg)');
    await expect.poll(async () => difference(await savePng(page), plain)).toBeGreaterThan(100);
    expect(await page.textContent('#messages')).toBe('');
  });

  test('the page works at //index.html', async () => {
    const { origin } = new URL(site.url);
    const page = await open('icon.svg');
    await page.route(
      (url) => url.pathname.startsWith('//'),
      async (route) => {
        const path = new URL(route.request().url()).pathname.slice(2);
        await route.fulfill({ response: await route.fetch({ url: site.url + path }) });
      },
    );
    await page.goto(`${origin}//index.html?count=10`);
    await press(page, 'Pause');
    await expect.poll(() => query(page).paused).toBe('true');
    await press(page, 'Design');
    await press(page, 'Leaves');
    expect(page.url()).toContain(`${origin}//index.html?preset=petals`);
  });
});
