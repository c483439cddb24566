import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import {
  countPixels,
  frames,
  isBlue,
  LIBRARY,
  mountOn,
  script,
  useHost,
} from '../support/hosts.js';
import { difference } from '../support/pictures.js';
import { screenshot } from '../support/site.js';

const open = useHost();
const SKY = { preset: 'classic', count: 200, size: 6, colors: '#0f0', background: '#00f' };
const isStar = (_, g, b) => g > b;
const BOX = 'width:300px;height:200px;color:#fff;background:#fff';
const fromDataUrl = (url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
const snapshotOf = async (page) =>
  PNG.sync.read(
    Buffer.from(
      await page.evaluate(
        'field.snapshot().then(async (blob) => [...new Uint8Array(await blob.arrayBuffer())])',
      ),
    ),
  );

/** Two fields take the direct contexts, so that the next one shares. They draw nothing. */
const CROWD = `<i></i><i></i><style>i { position: fixed; top: 0; width: 1px; height: 1px } @media print { i { display: none } }</style>
  <script>for (const i of document.querySelectorAll('i')) Starfield.createStarfield(i, { count: 0, layer: 'front' })</script>`;

function expectSky(picture) {
  expect(countPixels(picture, isBlue)).toBeGreaterThan(40_000);
  expect(countPixels(picture, isStar)).toBeGreaterThan(200);
}

describe('printing', () => {
  /** Chromium stores each picture of a PDF as deflated RGB. */
  async function printedPictures(page) {
    const pdf = await page.pdf();
    const pattern =
      /\/Subtype \/Image\s+\/Width (\d+)\s+\/Height (\d+)\s+\/ColorSpace [^>]*\/Length (\d+)>> stream\n/g;
    return [...pdf.toString('latin1').matchAll(pattern)].map((match) => {
      const [width, height, length] = match.slice(1).map(Number);
      const start = match.index + match[0].length;
      const rgb = inflateSync(pdf.subarray(start, start + length));
      return {
        width,
        height,
        data: new Uint8Array(4 * width * height).map((_, at) => rgb[at - (at >> 2)]),
      };
    });
  }

  test.each([
    ['running', '', {}],
    ['paused', '', { paused: true }],
    ['sharing a context', '', {}, CROWD],
    ['never yet seen', 'margin-top:700px', {}],
  ])(
    'a hero that is %s prints its sky, unless print CSS hides it',
    async (_, css, options, before = '') => {
      const page = await open(`${LIBRARY}${before}<div style="${BOX};${css}">Hello</div>`);
      await mountOn(page, 'div', { ...SKY, ...options });
      if (!css) await page.waitForFunction('field.stats.count');
      await frames(page);
      const pictures = await printedPictures(page);
      expect(pictures).toHaveLength(1);
      expectSky(pictures[0]);
      await page.addStyleTag({ content: '@media print { ::part(canvas) { display: none } }' });
      expect(await printedPictures(page)).toEqual([]);
    },
  );
});

describe('with preserveDrawingBuffer', () => {
  const HTML2CANVAS = script('node_modules/html2canvas/dist/html2canvas.js');

  test.each([
    ['a container', `<div id="box" style="${BOX}"></div>`],
    ['one below the fold', `<div id="box" style="${BOX};margin-top:900px"></div>`],
    ['one that shares a context', `${CROWD}<div id="box" style="${BOX};margin-top:900px"></div>`],
    ["a caller's canvas", `<canvas id="box" style="${BOX}"></canvas>`],
  ])('html2canvas and drawImage copy the sky of %s', async (_, html) => {
    const page = await open(`${LIBRARY}${HTML2CANVAS}${html}`);
    await page.clock.install();
    await mountOn(page, '#box', { ...SKY, preserveDrawingBuffer: true, paused: true });
    await page.waitForFunction('field.stats.count');
    await frames(page);
    // A field that is out of view frees its memory after a second.
    await page.clock.fastForward(5000);
    await frames(page);
    expectSky(
      fromDataUrl(await page.evaluate('html2canvas(box).then((canvas) => canvas.toDataURL())')),
    );
    const copy = await page.evaluate(`{
      const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 200 });
      canvas.getContext('2d').drawImage(field.canvas, 0, 0);
      canvas.toDataURL();
    }`);
    expectSky(fromDataUrl(copy));
  });

  test('set too late, it is an error event', async () => {
    const page = await open(`${LIBRARY}<div style="${BOX}"></div>`);
    await mountOn(page, 'div', SKY);
    const message = await page.evaluate(`new Promise((resolve) => {
      field.on('error', (error) => resolve(error.message));
      field.setOptions({ preserveDrawingBuffer: true });
    })`);
    expect(message).toMatch(/preserveDrawingBuffer must be set when the field is made/);
  });
});

describe('a snapshot', () => {
  test("of a detached canvas has the canvas's own size", async () => {
    const page = await open(`${LIBRARY}<body>`, { deviceScaleFactor: 2 });
    await page.evaluate(`
      const canvas = Object.assign(document.createElement('canvas'), { width: 3840, height: 2160 });
      field = Starfield.createStarfield(canvas, ${JSON.stringify(SKY)}); 0`);
    await frames(page);
    const picture = await snapshotOf(page);
    expect([picture.width, picture.height]).toEqual([3840, 2160]);
    expectSky(picture);
  });

  test.each([
    ['div', 'linear-gradient(100deg, var(--from), #f80 250px)', 1],
    ['div', 'radial-gradient(at 30% 0, #f008, #0000 60%), conic-gradient(navy, teal, navy)', 2],
    ['canvas', 'linear-gradient(in oklch, currentcolor, var(--from))', 1],
  ])('of a %s holds its "%s", as on screen', async (tag, background, deviceScaleFactor) => {
    const page = await open(
      `${LIBRARY}<body style="margin:0"><${tag} style="${BOX};--from:#204"></${tag}>`,
      {
        viewport: { width: 300, height: 200 },
        deviceScaleFactor,
      },
    );
    await mountOn(page, tag, { ...SKY, background, paused: true });
    await page.waitForFunction('field.stats.count');
    const picture = await snapshotOf(page);
    expect(countPixels(picture, (r, g, b) => g > r + b + 99)).toBeGreaterThan(200);
    expect(difference(picture, await screenshot(page))).toBeLessThan(6);
  });

  test('of a gradient names the policy that forbids it', async () => {
    const page = await open(`${LIBRARY}<p>Hello</p>`, {
      headers: { 'Content-Security-Policy': "default-src 'self'" },
      allow: /data:image/,
    });
    await mountOn(page, 'p', { background: 'linear-gradient(red, blue)' });
    await expect(page.evaluate('field.snapshot()')).rejects.toThrow(/img-src data:/);
  });
});
