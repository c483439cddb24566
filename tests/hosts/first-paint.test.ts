// What a visitor sees from the first paint until the stars: the poster, the colour, and no shift.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { buildScript } from '../../scripts/script-bundle.js';
import {
  BLUE,
  countPixels,
  EXTRAS,
  frames,
  isBlue,
  LIBRARY,
  mountOn,
  pixelsOn,
  useHost,
} from '../support/hosts.js';
import { screenshot } from '../support/site.js';

const open = useHost([], { keepPage: true });
const BOX = '<div id="box" style="width:200px;height:100px"></div>';
const isRed = (r, g, b) => r > 245 && g + b < 20;
const isWhite = (r, g, b) => r + g + b > 700;
const red = PNG.sync.write(
  Object.assign(new PNG({ width: 800, height: 500 }), {
    data: Buffer.alloc(4 * 800 * 500, 'ff0000ff', 'hex'),
  }),
);
const GREEN_SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="lime"/></svg>';
/** It would end an unquoted `url()`, a string, a declaration and an attribute. */
const POSTER = `/a b"');color:red;(>.png`;

async function openWithPoster(html) {
  const page = await open(html);
  const asked = new Set();
  await page.route('**/*.png', (route) => {
    const path = decodeURIComponent(new URL(route.request().url()).pathname);
    asked.add(path);
    return route.fulfill(
      path === POSTER ? { body: red, contentType: 'image/png' } : { status: 200, body: '' },
    );
  });
  return { page, asked };
}

/** Keeps every fence from passing, and so any frame from being shown, until `held` is cleared. */
const HOLD_FRAMES = `<script>
  held = true;
  const { getSyncParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getSyncParameter = function (...args) {
    return held ? this.UNSIGNALED : getSyncParameter.apply(this, args);
  };
</script>`;
const NO_WEBGL = `<script>
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
  };
  delete window.OffscreenCanvas;
</script>`;

describe('a poster', () => {
  test('covers the sky until the first finished frame, which fades in over it', async () => {
    const { page, asked } = await openWithPoster(HOLD_FRAMES + LIBRARY + BOX);
    await mountOn(page, '#box', { ...BLUE, poster: POSTER });
    await pixelsOn(page, isRed).toBe(200 * 100);
    await page.evaluate(async () => {
      window.held = false;
      const root = window.field.canvas.getRootNode();
      while (!root.getAnimations().length) await new Promise(requestAnimationFrame);
      window.fade = root.getAnimations()[0];
      window.fade.pause();
      window.fade.currentTime = 250;
    });
    await pixelsOn(page, (r, g, b) => r > 100 && b > 100 && !g).toBe(200 * 100);
    await page.evaluate('fade.play()');
    await pixelsOn(page, isBlue).toBe(200 * 100);
    await page.waitForFunction('field.canvas.getRootNode().children.length === 1');
    expect([...asked]).toEqual([POSTER]);
  });

  test.each([
    ['sprites', 'Starfield.createStarfield', { count: 9, size: 30 }],
    ['sprites', 'createInWorker', { count: 9, size: 30 }],
    ['figure', 'Starfield.createStarfield', { count: 900, colors: 'lime' }],
  ])('stays while the picture of %s loads, with %s', async (name, create, rest) => {
    const { page } = await openWithPoster(
      LIBRARY + (create === 'createInWorker' ? EXTRAS : '') + BOX,
    );
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/slow.svg', async (route) => {
      await released;
      await route.fulfill({ contentType: 'image/svg+xml', body: GREEN_SQUARE });
    });
    const options = { ...BLUE, ...rest, [name]: 'url(/slow.svg)', poster: POSTER, paused: true };
    await page.evaluate(`field = ${create}(box, ${JSON.stringify(options)}); 0`);
    // A snapshot finishes a frame, which is all that the poster would otherwise wait for.
    await page.evaluate('field.snapshot().then(() => {})');
    await frames(page, 5);
    expect(await page.evaluate('getComputedStyle(field.canvas).backgroundImage')).toMatch(/png/);
    await pixelsOn(page, isRed).toBe(200 * 100);
    release();
    await pixelsOn(page, (r, g) => r < 20 && g > 100).toBeGreaterThan(50);
  });

  test('gives way if such a picture fails to load', async () => {
    const { page } = await openWithPoster(LIBRARY + BOX);
    await mountOn(page, '#box', { ...BLUE, sprites: 'url(/broken.png)', poster: POSTER });
    await pixelsOn(page, isBlue).toBe(200 * 100);
  });

  test('gives way to a sky that never stops moving', async () => {
    const { page } = await openWithPoster(LIBRARY + BOX);
    await mountOn(page, '#box', { ...BLUE, count: 20, speed: 9, poster: POSTER });
    await pixelsOn(page, isBlue).toBeGreaterThan(15_000);
  });

  test('leaves nothing under a transparent sky', async () => {
    const { page } = await openWithPoster(HOLD_FRAMES + LIBRARY + BOX);
    await mountOn(page, '#box', { count: 0, background: 'transparent', poster: POSTER });
    await pixelsOn(page, isRed).toBe(200 * 100);
    await page.evaluate('held = false');
    await pixelsOn(page, isWhite).toBe(800 * 500);
  });

  test('stays where there is no WebGL2, and there is no button to pause it', async () => {
    const { page } = await openWithPoster(
      `${NO_WEBGL}${LIBRARY}<star-field controls style="width:200px;height:100px"></star-field>`,
    );
    await page.evaluate((poster) => (document.querySelector('star-field').poster = poster), POSTER);
    await frames(page, 5);
    await pixelsOn(page, isRed).toBe(200 * 100);
  });

  test('that fails to load is one error, and the sky goes on', async () => {
    const { page } = await openWithPoster(LIBRARY + BOX);
    await page.evaluate(
      (options) => {
        window.errors = [];
        window.field = window.Starfield.createStarfield('#box', options);
        window.field.on('error', ({ message }) => window.errors.push(message));
      },
      { ...BLUE, poster: '/broken.png' },
    );
    await page.waitForFunction('errors.length');
    await page.evaluate('field.setOptions({ speed: 2 })');
    await pixelsOn(page, isBlue).toBe(200 * 100);
    expect(await page.evaluate('errors')).toEqual(['The poster "/broken.png" did not load.']);
  });
});

describe('markup from a server', () => {
  const render = (page, props) =>
    page.evaluate((props) => {
      window.app = window.React.createElement(window.Sky, props);
      document.querySelector('#box').innerHTML = window.renderToString(window.app);
    }, props);

  test.each([
    ['a container', { style: { height: 100 } }, 200 * 100],
    ['the page', { page: true }, 800 * 500],
  ])(
    'shows the poster and the colour in %s, until the sky takes over',
    async (_, place, pixels) => {
      const { page, asked } = await openWithPoster(EXTRAS + BOX);
      await render(page, { ...place, ...BLUE });
      await pixelsOn(page, isBlue).toBe(pixels);
      await render(page, { ...place, count: 0, background: '#0000', poster: POSTER });
      await pixelsOn(page, isRed).toBe(pixels);
      await page.evaluate('void hydrateRoot(box, app)');
      await pixelsOn(page, isWhite).toBe(800 * 500);
      expect([...asked]).toEqual([POSTER]);
    },
  );

  test('fetches nothing and sets nothing else by way of the background', async () => {
    const { page, asked } = await openWithPoster(EXTRAS + BOX);
    for (const background of ['url(/spy.png)', 'red;position:fixed']) {
      await render(page, { background });
      expect(await page.evaluate('box.firstChild.style.length')).toBe(0);
    }
    expect(asked.size).toBe(0);
  });

  test("the README's element has its box and its colour before the script arrives", async () => {
    const blocks = readFileSync('README.md', 'utf8').split('```');
    const markup = blocks.find(
      (block) => block.startsWith('html') && block.includes('<star-field'),
    );
    const page = await open(
      `${markup.slice(4).replace(/<script[^]*?<\/script>/g, '')}<p id="after">After</p>`,
    );
    const boxes = () =>
      page.evaluate(() =>
        [...document.querySelectorAll('star-field, star-field *, #after')].map((element) =>
          element.getBoundingClientRect().toJSON(),
        ),
      );
    const before = await boxes();
    expect(countPixels(await screenshot(page), (r, g, b) => r + g + b < 60)).toBeGreaterThan(
      20_000,
    );
    await page.addScriptTag({ url: '/library.js' });
    await page.waitForFunction("document.querySelector('star-field').field.stats.count");
    expect(await boxes()).toEqual(before);
  });
});

test('a sky in a worker is never white again on a white page', async () => {
  const page = await open(EXTRAS);
  const session = await page.context().newCDPSession(page);
  const shown = [];
  session.on('Page.screencastFrame', ({ data, sessionId }) => {
    const picture = PNG.sync.read(Buffer.from(data, 'base64'));
    shown.push(
      countPixels(picture, isWhite) > 5000
        ? 'white'
        : countPixels(picture, (r, g) => g > r + 30)
          ? 'stars'
          : 'dark',
    );
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'png', maxWidth: 200 });
  await page.evaluate(
    "void createInWorker('body', { preset: 'deep', count: 3000, size: 8, colors: 'lime' })",
  );
  await expect.poll(() => shown.at(-1)).toBe('stars');
  await session.detach();
  expect(shown.join(' ')).toMatch(/^(white )*(dark )+stars/);
});

test("a worker's last picture is not stretched while the worker has yet to hear of a resize", async () => {
  const page = await open(`${EXTRAS}${BOX}`);
  await page.evaluate('field = createInWorker(box, { count: 9, paused: true }); 0');
  await page.waitForFunction('field.stats.count && !field.canvas.getAnimations().length');
  const fitAtPaint = await page.evaluate(() => {
    window.box.style.width = '400px';
    return new Promise((resolve) => {
      const { canvas } = window.field;
      new ResizeObserver(() => resolve(getComputedStyle(canvas).objectFit)).observe(canvas);
    });
  });
  expect(fitAtPaint).toBe('cover');
  await page.waitForFunction('getComputedStyle(field.canvas).objectFit === "fill"');
});

test('a script from another origin is its own worker, even if that starts late as in WebKit', async () => {
  const page = await open('<body>');
  await page.evaluate(() => {
    const { Worker } = window;
    window.Worker = function (url, settings) {
      const later = new Blob([`importScripts(${JSON.stringify(url)})`], {
        type: 'text/javascript',
      });
      return new Worker(URL.createObjectURL(later), settings);
    };
  });
  // A data URL has an origin of its own, as a CDN has.
  await page.addScriptTag({ url: `data:text/javascript;base64,${btoa(await buildScript())}` });
  await page.setContent('<star-field worker count="9"></star-field>');
  await page.waitForFunction('document.querySelector("star-field").field.stats.count');
  const drawOnPage = 'document.querySelector("star-field").field.canvas.getContext("2d")';
  await expect(page.evaluate(drawOnPage)).rejects.toThrow(/transferred/);
});

describe('where textures stop at 4,096', () => {
  const openSmall = useHost([
    '--use-gl=angle',
    '--ignore-gpu-blocklist',
    '--webgl_or_caps_max_texture_size_limit_4096',
  ]);

  test('a sky 6,000 high keeps its proportions, so its stars are round', async () => {
    const page = await openSmall(
      `${LIBRARY}<div id="box" style="height:6000px;width:780px"></div>`,
    );
    await mountOn(page, '#box', { count: 50, paused: true });
    await page.waitForFunction('field.stats.count');
    const [width, height] = await page.evaluate(() => {
      const gl = window.field.canvas.getContext('webgl2');
      return [gl.drawingBufferWidth, gl.drawingBufferHeight];
    });
    expect(height).toBeLessThanOrEqual(4096);
    expect(height / width).toBeCloseTo(6000 / 780, 1);
  });
});
