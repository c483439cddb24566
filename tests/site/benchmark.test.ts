import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { parseResult } from '../../src/bench/result.js';
import { shareOfPixels } from '../support/pictures.js';
import { accessibilityFaults, button, download, PHONE, press, says } from '../support/site.js';
import { makeTemporaryFolder, useBrowser, useSite } from '../support/site.js';

const site = useSite();
const folder = makeTemporaryFolder();
const open = useBrowser();
const saved = readFileSync('tests/released/93548db/result.json', 'utf8');
const RUN = 'Run the benchmark';
const number = async (page, id) => Number((await page.textContent(`#${id}`)).replaceAll(',', ''));
const finished = (page) => page.waitForSelector('#status:text("Done")', { timeout: 200_000 });

function load(page, text, name = 'old.json') {
  writeFileSync(join(folder, name), text);
  return page.setInputFiles('#file', join(folder, name));
}

// One run serves every step, because a run takes half a minute.
test(
  'a design from the playground is measured, and its figures keep its name',
  { timeout: 400_000 },
  async () => {
    const viewport = { width: 400, height: 400 };
    const page = await open(
      `${site.url}?preset=classic&size=2&colors=lime&fps-limit=10&density=110&paused`,
      {
        viewport,
        timezoneId: 'Asia/Tokyo',
      },
    );
    await press(page, 'Design');
    await page.getByRole('link', { name: 'Benchmark this sky' }).click();
    const name = 'classic with 3 changes, 400×400';
    const isNamed = async (expected) => {
      for (const title of ['#subject', '#chart-title', '#current h2'])
        expect(await page.textContent(title)).toBe(expected);
    };

    // A double click starts one run, and the lists change only the next one.
    await button(page, RUN).dblclick();
    await page.selectOption('#preset', 'snow');
    await page.waitForSelector('#current tbody tr');
    await isNamed(name);

    // Nothing moves under a reader of the table as the run ends.
    await page.$eval('#current', (table) => table.scrollIntoView());
    const place = () =>
      page.$eval('#current', (table) => [scrollY, table.getBoundingClientRect().top]);
    const before = await place();
    await finished(page);
    expect(await place()).toEqual(before);
    await isNamed(name);

    // The answer is in the headline, the table and the chart, with what decides it.
    const json = await download(page, 'Export JSON');
    const result = parseResult(String(json.bytes));
    const options = { preset: 'classic', size: 2, colors: ['lime'], fpsLimit: 10, density: 110 };
    expect(result).toMatchObject({ options, width: 400, pixelRatio: 1, fps: 10 });
    const most = result.maxStars.toLocaleString('en-US');
    await says(page, 'headline', `${most} stars at 10 fps on this device (software renderer)`);
    await says(page, 'key-answer', most);
    const answer = page.locator('#current tr', { hasText: 'the most' });
    expect(await answer.locator('td').first().textContent()).toBe(most);
    const rows = await page.locator('#current tbody tr').count();
    expect(rows).toBe(result.rows.length + result.search.length);
    await says(page, 'terms', /p95.*A count holds if its p95/s);
    const chart = PNG.sync.read(await page.locator('#chart').screenshot());
    const isMark = (r, g, b) => r === 0x6f && g === 0xdc && b === 0x9b;
    expect(shareOfPixels(chart, isMark) * chart.width * chart.height).toBeGreaterThan(80);

    // The design is sparse enough to hold, so the line, as pasted, draws it unchanged.
    await says(page, 'summary', `holds as it is, with 18 stars. The ceiling is ${most} stars`);
    const density = await number(page, 'density');
    expect(await number(page, 'count')).toBe(result.maxStars);
    const pasted = async () => {
      const html = await page.textContent('#line');
      const target = await open(`${site.url}pasted.html`, { html: `<body>${html}` });
      await target.waitForSelector('canvas');
      return target;
    };
    await page.selectOption('#form', 'Script tag');
    await (await pasted()).close();
    await page.selectOption('#form', 'Element');
    const element = await pasted();
    const drawn = await element.$eval('star-field', ({ field }) => field.options);
    expect(drawn).toMatchObject(options);
    await element.close();
    await page.selectOption('#form', 'Module');
    await says(page, 'line', /^import \{ createStarfield \} from "starfield-gl\/worker"/);
    expect(density * 0.16).toBeLessThanOrEqual(result.maxStars);
    expect(density * 0.16).toBeGreaterThan(0.9 * Math.min(result.maxStars, 320_000));

    // Files are named for the preset and the local time, and the CSV has the answer.
    const tokyo = new Date(result.date).toLocaleString('sv', { timeZone: 'Asia/Tokyo' });
    const stem = `starfield-bench-classic-${tokyo.replace(' ', '-').replaceAll(':', '')}`;
    const csv = await download(page, 'Export CSV');
    expect([json.name, csv.name]).toEqual([`${stem}.json`, `${stem}.csv`]);
    expect(String(csv.bytes)).toMatch(/^count,p50,.*,date,maxStars,fps,.*\r\n1000,/);
    expect(String(csv.bytes)).toContain(`${result.date},${result.maxStars},10,`);

    // A cancelled run shows its own name, and then leaves the finished one as it was.
    await press(page, RUN);
    await isNamed('snow, 400×400');
    await says(page, 'count', '–');
    await press(page, 'Cancel');
    await says(page, 'status', 'Cancelled');
    await isNamed(name);
    expect(await page.locator('#current tbody tr').count()).toBe(rows);

    // The check on screen shows the design, can be stopped, and says how the two differ.
    await press(page, 'Confirm on screen');
    const stand = async () => PNG.sync.read(await page.locator('#stand canvas').screenshot());
    await expect
      .poll(async () => shareOfPixels(await stand(), (r, g) => g > r + 100))
      .toBeGreaterThan(0.01);
    await page.keyboard.press('Escape');
    await page.waitForSelector('#stand canvas', { state: 'detached' });
    await says(page, 'checked', /^$/);
    await press(page, 'Confirm on screen');
    await page.waitForSelector('#checked:not(:empty)', { timeout: 100_000 });
    await says(page, 'checked', new RegExp(`On screen, ${most} stars .* Hz display.*off screen`));
    const { visible } = parseResult(String((await download(page, 'Export JSON')).bytes));
    expect(visible.trials[0].count).toBe(result.maxStars);
    await says(page, 'count', visible.count ? visible.count.toLocaleString('en-US') : '–');

    await load(page, saved);
    await says(page, 'differences', /differ in preset, options, size, frame rate/);
    expect(await accessibilityFaults(page)).toEqual([]);
  },
);

/** Runs in the page. Frames come late during the first count that is tried on screen. */
function withSlowFirstTrial() {
  const request = requestAnimationFrame;
  let first;
  window.requestAnimationFrame = (callback) => {
    const trial = document.querySelector('#stand[open] #trial')?.textContent ?? '';
    if (/stars/.test(trial)) first ??= trial;
    return trial === first ? setTimeout(() => request(callback), 400) : request(callback);
  };
}

test(
  'an answer that falls on screen is the only one: on the page, in the files and after loading',
  { timeout: 400_000 },
  async () => {
    const link = 'preset=classic&count=7000000&fps-limit=5&size=999';
    const viewport = { width: 390, height: 300 };
    const page = await open(`${site.url}bench.html?${link}`, {
      viewport,
      init: withSlowFirstTrial,
    });
    await says(page, 'error', /size.*999/);
    await press(page, RUN);
    await finished(page);
    await says(page, 'caution', /Dropped from the link.*size.*999/);
    const searched = await number(page, 'count');
    await press(page, 'Confirm on screen');
    await page.waitForSelector('#checked:not(:empty)', { timeout: 200_000 });
    const [count, density] = [await number(page, 'count'), await number(page, 'density')];
    expect(count).toBeLessThan(searched);
    const stars = count.toLocaleString('en-US');
    const answerIn = (id) => page.locator(`#${id} [data-holds="the most"] td:first-child`);
    await says(page, 'headline', new RegExp(`^${stars} stars at 5 fps.*confirmed on screen`));
    await says(page, 'key-answer', new RegExp(`^${stars} stars`));
    expect(await answerIn('current').allTextContents()).toEqual([stars]);

    const json = String((await download(page, 'Export JSON')).bytes);
    expect(JSON.parse(json)).toMatchObject({
      maxStars: count,
      offScreenStars: searched,
      advice: { count, density },
      dropped: [expect.stringContaining('999')],
    });
    const [line] = csvParse(String((await download(page, 'Export CSV')).bytes));
    expect(line).toMatchObject({ maxStars: `${count}`, density: `${density}` });
    expect(line.notes).toContain('999');

    await load(page, json);
    await says(page, 'earlier', new RegExp(`\\. ${stars} stars at 5 fps[^]*Dropped from the link`));
    await says(page, 'earlier-line', `density="${density}"`);
    await says(page, 'key-earlier', `Its answer: ${stars} stars`);
    expect(await answerIn('earlier').allTextContents()).toEqual([stars]);
    await says(page, 'file-error', /^$/);

    // On a phone, no text is cut off.
    await press(page, 'Copy the code');
    await says(page, 'copied', /./);
    const clipped = await page.$$eval('main :is(h1, h2, p, dd, li, button, a)', (all) =>
      all
        .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.textContent),
    );
    expect(clipped).toEqual([]);

    // The design goes back with the density in place of its count.
    await page.getByRole('link', { name: 'Use in the playground' }).click();
    await page.waitForURL(/index\.html/);
    expect(Object.fromEntries(new URL(page.url()).searchParams)).toEqual({
      preset: 'classic',
      'fps-limit': '5',
      density: `${density}`,
    });

    // The run and the file are still there on the way back.
    await page.goto(`${site.url}bench.html`);
    await says(page, 'headline', new RegExp(`^${stars} stars at 5 fps.*confirmed on screen`));
    await says(page, 'loaded', /old\.json/);
    expect(String((await download(page, 'Export JSON')).bytes)).toBe(json);
  },
);

/** Opens the page as if this had been the tab's last run. */
async function openWithRun(result, options) {
  const page = await open(`${site.url}bench.html`, options);
  await page.evaluate(
    (json) => sessionStorage.setItem('starfield-benchmark-result', json),
    JSON.stringify(result),
  );
  await page.reload();
  return page;
}

/** Runs in the page. Each frame is stamped a thirtieth of a second after the last. */
function with30HzDisplay() {
  const request = requestAnimationFrame;
  let stamp = 0;
  window.requestAnimationFrame = (callback) => request(() => callback((stamp += 1000 / 30)));
}

test('a check after "no count holds", on a 30 Hz display, gives one verdict and that rate', async () => {
  const released = JSON.parse(saved);
  const rows = [{ ...released.rows[0], count: 100, p95: 20 }];
  const result = { ...released, width: 64, height: 64, maxStars: 0, rows, search: [] };
  const page = await openWithRun(result, { init: with30HzDisplay });
  await says(page, 'headline', /^No count that was tried holds 60 fps/);
  await press(page, 'Confirm on screen');
  await says(page, 'headline', /^100 stars at 30 fps on this device, confirmed on screen/);
  await says(page, 'checked', /late off screen.*cannot show 60 fps/);
  const lines = await page.$$eval('#current tr', (all) =>
    all.map((line) => [...line.cells].slice(0, 3).map((cell) => cell.textContent)),
  );
  expect(lines).toEqual([
    ['Stars', 'Holds 60 fps (30 on screen)', 'Shown at'],
    ['100', 'the most', '30 fps'],
  ]);
});

test("a link's shader is shown, and is measured only once the visitor agrees", async () => {
  const shader =
    'uniform float lit;\nvoid style(inout Star star, float time) { star.light = lit; }';
  const options = { shader, uniforms: { lit: 0.5 } };
  const query = new URLSearchParams({ shader, uniforms: '{"lit":0.5}' });
  const page = await open(`${site.url}bench.html#${query}`, {
    viewport: { width: 390, height: 300 },
    init: () => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
        window.compiledIt ||= source.includes('lit;');
        shaderSource.call(this, shader, source);
      };
    },
  });
  expect(await page.textContent('#shader pre')).toBe(shader);
  await button(page, RUN).click({ force: true });
  await says(page, 'subject', 'No run yet');
  expect(await page.evaluate('window.compiledIt')).toBeFalsy();
  await press(page, 'Run this shader');
  await press(page, RUN);
  await page.waitForFunction('window.compiledIt');

  // A kept run is asked about too, and its code and link carry the shader.
  const kept = await openWithRun({ ...JSON.parse(saved), options });
  expect(await button(kept, 'Confirm on screen').isDisabled()).toBe(true);
  await press(kept, 'Run this shader');
  expect(await button(kept, 'Confirm on screen').isDisabled()).toBe(false);
  await kept.selectOption('#form', 'Module');
  await says(kept, 'line', /starfield-gl\/shader[^]*star\.light = lit[^]*lit"?: ?0\.5/);
  const link = new URLSearchParams((await kept.getAttribute('#use', 'href')).split(/[?#]/)[1]);
  expect([link.get('shader'), JSON.parse(link.get('uniforms'))]).toEqual([shader, { lit: 0.5 }]);
});

test('a run by one draw path says from its start that it gives no advice', async () => {
  const page = await open(`${site.url}bench.html?preset=warp`, PHONE);
  await page.selectOption('#path', 'points');
  await press(page, RUN);
  await says(page, 'caution', /points alone.*no advice/);
});

describe('an earlier file', () => {
  test('it is shown under its own name, as text, and can be removed', async () => {
    const page = await open(`${site.url}bench.html`);
    await load(page, JSON.stringify({ ...JSON.parse(saved), renderer: '<b>old</b>' }));
    await says(page, 'earlier', /cruise, 1280×720\. 910 stars[^]*Renderer: <b>old<\/b>/);
    await says(page, 'key-earlier', /cruise, 1280×720/);
    await says(page, 'loaded', /old\.json/);
    await press(page, 'Remove');
    for (const id of ['earlier', 'key-earlier', 'loaded'])
      expect(await page.isVisible(`#${id}`)).toBe(false);
  });

  test('one from a4fd5bc shows its confirmed answer, as code with the imports it needs', async () => {
    const page = await open(`${site.url}bench.html`);
    await load(page, readFileSync('tests/released/a4fd5bc/result.json', 'utf8'));
    await says(page, 'earlier', /\. 1,800 stars at 60 fps/);
    await page.selectOption('#form', 'React');
    await says(page, 'earlier-line', /import "starfield-gl\/space"[^]*density=\{120000\}/);
  });

  test('one whose rows contradict its answer opens with a warning', async () => {
    const page = await open(`${site.url}bench.html`);
    await load(page, JSON.stringify({ ...JSON.parse(saved), maxStars: 5e6 }));
    await says(page, 'file-error', /maxStars is 5000000, but its rows give 910/);
    await says(page, 'loaded', /old\.json/);
  });

  test('a wrong one is refused by the button, with the field named', async () => {
    const page = await open(`${site.url}bench.html`, PHONE);
    expect(await accessibilityFaults(page)).toEqual([]);
    await load(page, saved, 'good.json');
    const good = JSON.parse(saved);
    const withRow = (change) => ({ ...good, rows: [{ ...good.rows[0], ...change }] });
    const wrong = [
      [{}, /no formatVersion/],
      [withRow({ p50: 1e-30 }), /rows\[0\]\.p50 must be .* got 1e-30/],
      [withRow({ count: 0 }), /rows\[0\]\.count must be/],
      [{ ...good, notes: [null] }, /notes\[0\] must be text/],
      [{ ...good, rows: Array(150_000).fill(good.rows[0]) }, /rows must be .* list of 150000/],
    ];
    const choose = button(page, 'Compare with an earlier JSON');
    await choose.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    for (const [data, message] of wrong) {
      await load(page, JSON.stringify(data), 'bad.json');
      await says(page, 'file-error', message);
    }
    const [{ y: top }, { y, height }] = await Promise.all(
      [choose, page.locator('#file-error')].map((part) => part.boundingBox()),
    );
    expect(y - top).toBeLessThan(70);
    expect(y + height).toBeLessThan(PHONE.viewport.height);
    await says(page, 'loaded', /good\.json/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});
