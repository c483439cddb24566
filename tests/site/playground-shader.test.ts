// The shader's editor, its uniforms, and what becomes of a shader in a link.
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { presets } from '../../src/options/table.js';
import { difference, pixelAt, shareOfPixels } from '../support/pictures.js';
import { CLIPBOARD, COARSE, copyCode, isGreen, query } from '../support/playground.js';
import { savePng, unfold } from '../support/playground.js';
import { accessibilityFaults, button, download, press, says } from '../support/site.js';
import { screenshot, useBrowser, useSite } from '../support/site.js';

const site = useSite();
const openUrl = useBrowser();
const viewport = { width: 400, height: 300 };
const SMALL = { viewport, screen: viewport };
const open = (link, device) => openUrl(site.url + link, device);

const FILL = `uniform vec3 paint;
uniform float cover; // 0 to 1
// It's <Zoë's> \`own\` \${backdrop} </script>
vec4 backdrop(vec2 screen, vec3 direction, float time) {
  return vec4(paint, float(screen.x < cover));
}`;
const GREEN = 'vec4 backdrop(vec2 s, vec3 d, float t) { return vec4(0, 1, 0, 1); } // MARK';
const greenShare = async (page) => shareOfPixels(await savePng(page), isGreen);
const showsGreen = (page, share) => expect.poll(() => greenShare(page)).toBeCloseTo(share, 1);
const code = (page) => page.getByRole('textbox', { name: 'The shader’s code' });
const linesIn = (page) => page.locator('.cm-line').allTextContents();

async function write(page, source) {
  await code(page).press('Control+A');
  await page.keyboard.insertText(source);
}

async function openEditor(design = '', device = undefined) {
  const page = await unfold(await open(`?count=50&paused${design}`, device));
  await page.getByRole('button', { name: /^(Write a|Edit the) shader/ }).click();
  await code(page).waitFor();
  return page;
}

/** Counts the compiles of any shader that has `GREEN` in it. Comments do not reach the driver. */
function countGreenCompiles() {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  window.greenCompiles = 0;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    if (source.includes('vec4(0, 1, 0, 1)')) window.greenCompiles++;
    shaderSource.call(this, shader, source);
  };
}

describe('the editor', () => {
  test('is loaded only when it is opened, and starts from the preset’s source', async () => {
    const page = await open('?preset=wave&count=50&paused', COARSE);
    const scriptsWithEditor = () =>
      page.evaluate(async () => {
        const names = performance.getEntriesByType('resource').map(({ name }) => name);
        const scripts = names.filter((name) => name.endsWith('.js'));
        const texts = await Promise.all(scripts.map(async (name) => (await fetch(name)).text()));
        return texts.filter((text) => text.includes('cm-scroller')).length;
      });
    expect(await scriptsWithEditor()).toBe(0);
    await press(page, 'Edit the shader…');
    await expect.poll(() => linesIn(page)).toContain(presets.wave.shader.split('\n')[2]);
    expect(await scriptsWithEditor()).toBe(1);
    expect(query(page).shader).toBeUndefined();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('gives a plain sky a starter, redraws as one types, and follows Undo', async () => {
    const page = await openEditor();
    expect(query(page).shader).toContain('void place');
    await write(page, GREEN);
    await expect.poll(() => query(page).shader).toBe(GREEN);
    // The starter's uniform has gone, and its value would be an error in a link.
    expect(query(page).uniforms).toBeUndefined();
    await showsGreen(page, 1);
    await press(page, 'Undo');
    expect((await linesIn(page))[0]).toMatch(/^uniform float ripple/);
    await showsGreen(page, 0);
    await press(page, 'Undo');
    expect(await page.isVisible('#shader-view')).toBe(false);
    expect(query(page)).toEqual({ count: '50', paused: 'true' });
  });

  test('marks a mistake on its line, keeps the last good sky, and draws the next', async () => {
    const page = await openEditor();
    const marked = () => page.locator('.cm-lintRange-error').allTextContents();
    await write(page, GREEN);
    await showsGreen(page, 1);
    const mistakes = [
      [`// Two\n// lines\n${GREEN}\nfloat a = oops;`, /^Line 4: .*oops/, 'float a = oops;'],
      [
        '// One\nvoid place(Star s) {}',
        /^Line 2: place must be declared as/,
        'void place(Star s) {}',
      ],
      ['float alone;', /^The shader must have at least one/, ''],
    ];
    for (const [source, message, line] of mistakes) {
      await write(page, source);
      await says(page, 'mistake', message);
      expect((await marked()).join('')).toBe(line);
      expect(await page.textContent('#messages')).toBe('');
    }
    expect(isGreen(...pixelAt(await screenshot(page), 200, 250))).toBe(true);
    await write(page, GREEN.replace('0, 1, 0', '0, 0, 1'));
    await says(page, 'mistake', /^$/);
    await showsGreen(page, 0);
  });

  test('gives each uniform an input that suits it', async () => {
    const page = await openEditor();
    const view = page.locator('#shader-view');
    await write(page, `${FILL}\nuniform bool isOn;\nuniform int rows;\nuniform vec2 at;`);
    await view.getByLabel('Paint: pick a colour').fill('#00ff00');
    await view.getByRole('slider', { name: 'Cover' }).fill('50');
    await showsGreen(page, 0.5);
    await view.getByRole('checkbox', { name: 'Is on' }).check();
    await view.getByRole('slider', { name: 'Rows' }).press('ArrowRight');
    await view.getByRole('slider', { name: 'At, 2' }).press('End');
    const typeInto = async (name, text) => {
      await view.getByRole('textbox', { name, exact: true }).fill(text);
      await page.keyboard.press('Enter');
    };
    await typeInto('Cover', '2,5');
    await typeInto('Rows', 'many');
    await says(page, 'mistake', /^“Rows” must be a whole number/);
    const values = { paint: '#00ff00', cover: 2.5, isOn: true, rows: 1, at: [0, 1] };
    await expect.poll(() => JSON.parse(query(page).uniforms)).toEqual(values);
    const cover = view.getByRole('slider', { name: 'Cover' });
    expect(await cover.getAttribute('aria-valuetext')).toBe('2.5');
  });

  test('a look’s uniform has a slider outside the editor, and can be restored', async () => {
    const page = await open('?preset=wave&count=3000&paused&pixel-ratio=0.4');
    const original = await savePng(page);
    await page.getByRole('slider', { name: 'Swell' }).press('End');
    expect(difference(await savePng(page), original)).toBeGreaterThan(50);
    await press(page, 'Restore: Shader settings');
    expect(difference(await savePng(page), original)).toBe(0);
  });
});

describe('a shader that leaves the playground', () => {
  const design = new URLSearchParams({ shader: FILL, uniforms: '{paint: "lime", cover: 0.5}' });

  test('is in an export and in pasted code', async () => {
    const page = await open(`?count=0&${design}`, { ...SMALL, ...CLIPBOARD });
    await press(page, 'Run this shader');
    await press(page, 'Export');
    const file = PNG.sync.read((await download(page, 'Save the file')).bytes);
    expect(shareOfPixels(file, isGreen)).toBeCloseTo(0.5, 1);
    await press(page, 'Close');
    for (const way of ['Element', 'Script tag']) {
      const html = await copyCode(page, way);
      const pasted = await open('pasted.html', { ...SMALL, html });
      const share = async () => shareOfPixels(await screenshot(pasted), isGreen);
      await expect.poll(share).toBeCloseTo(0.5, 1);
      await pasted.close();
    }
  });

  test('fits in a link at its longest, and one’s own needs no question', async () => {
    const long = `${GREEN} ${'{long} '.repeat(2800)}end`;
    const page = await openEditor('', COARSE);
    await write(page, long);
    await expect.poll(() => page.url()).toContain('#');
    await page.reload();
    await showsGreen(page, 1);
    const stranger = await openUrl(page.url(), COARSE);
    expect(await stranger.textContent('.shader-question pre')).toBe(long);
    await page.getByRole('link', { name: 'Benchmark this sky' }).click();
    await page.waitForSelector('#preset option', { state: 'attached' });
    expect(decodeURIComponent(page.url())).toContain('{long}+end');
    expect(await page.locator('.shader-question').count()).toBe(0);
  });
});

describe('a stranger’s shader', () => {
  const parameter = new URLSearchParams({ shader: GREEN });

  test('is shown, and is compiled for nothing until the visitor agrees', async () => {
    const page = await open(`?preset=wave&count=50&paused&${parameter}`, {
      ...COARSE,
      init: countGreenCompiles,
    });
    await says(page, 'messages', GREEN);
    for (const name of ['Shuffle', 'Undo', 'Play', 'Pause', 'Export']) await press(page, name);
    await page.getByRole('textbox', { name: 'Width' }).fill('60');
    await download(page, 'Save the file');
    await press(page, 'Close');
    await press(page, 'Copy code');
    await says(page, 'needs', 'which you have not run');
    await download(page, 'Make a poster');
    await press(page, 'Close');
    await press(page, 'Edit the shader…');
    await code(page).waitFor();
    expect((await linesIn(page)).join('')).not.toContain('MARK');
    expect(await page.evaluate('greenCompiles')).toBe(0);
    expect(query(page).shader).toBe(GREEN);

    await press(page, 'Run this shader');
    await showsGreen(page, 1);
    expect(await page.evaluate('greenCompiles')).toBeGreaterThan(0);
    expect(await page.textContent('#messages')).toBe('');
  });

  test('needs its own agreement when it comes after a "#", into a page that is open', async () => {
    const page = await open('?count=50&paused&shader=void style(inout Star s, float t) {}', {
      ...COARSE,
      init: countGreenCompiles,
    });
    await press(page, 'Run this shader');
    await page.evaluate((hash) => (location.hash = hash), String(parameter));
    await says(page, 'messages', GREEN);
    expect(await greenShare(page)).toBe(0);
    expect(await page.evaluate('greenCompiles')).toBe(0);
    expect(await button(page, 'Run this shader').isVisible()).toBe(true);
  });

  test('a wrong uniform in a link is named, and the rest of the link opens', async () => {
    const page = await open('?preset=wave&count=50&paused&uniforms={swel:1,swell:0.5}', COARSE);
    await says(page, 'messages', /no uniform "swel"/);
    await says(page, 'stats', /^50 stars/);
    expect(await page.getByRole('textbox', { name: 'Swell' }).inputValue()).toBe('0.5');
  });
});
