import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { build } from 'vite';
import { beforeAll, expect } from 'vitest';
import { CODE, textOnce } from '../../scripts/build-cache.js';
import { sharedConfig } from '../../scripts/build-in-memory.js';
import { buildScript, READER_NAME, SCRIPTS } from '../../scripts/script-bundle.js';
import { shareOfPixels } from './pictures.js';
import { screenshot, useBrowser } from './site.js';

async function bundleExtras() {
  const [{ output }] = await build({
    ...sharedConfig,
    logLevel: 'error',
    // React warns of hydration only in development.
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      write: false,
      minify: false,
      lib: { formats: ['iife'], entry: 'tests/hosts/extras.ts', name: 'extras' },
    },
  });
  return `${output[0].code};Object.assign(window, extras)`;
}

const EXTRAS_INPUTS = [...CODE, 'tests/hosts/extras.ts', 'tests/support/hosts.ts'];
const buildExtras = () => textOnce('extras.js', EXTRAS_INPUTS, bundleExtras);

export const script = (path) => `<script src="/${path}"></script>`;
export const LIBRARY = script('library.js');
export const EXTRAS = script('extras.js');

/** Gives `open(html)`. The page can load LIBRARY, EXTRAS, and any file of node_modules. */
export function useHost(flags = [], settings = {}) {
  const open = useBrowser(flags, settings);
  const bundles = {
    '/library.js': buildScript,
    '/extras.js': buildExtras,
    [`/${READER_NAME}`]: SCRIPTS[READER_NAME],
  };
  const built = {};
  const server = createServer(async ({ url }, response) => {
    if (bundles[url]) response.end(await (built[url] ??= bundles[url]()));
    else if (url.startsWith('/node_modules/')) response.end(readFileSync(`.${url}`));
    else response.writeHead(404).end();
  });
  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    return () => server.close();
  });
  return (html, options) =>
    open(`http://127.0.0.1:${server.address().port}/`, {
      html: `<meta charset="utf-8">${html}`,
      ...options,
    });
}

/** A sky that is easy to find in a screenshot. */
export const BLUE = { count: 0, background: '#00f' };
export const isBlue = (r, g, b) => r === 0 && g === 0 && b === 255;

/** Makes `field` on the page. */
export const mountOn = (page, target, options = BLUE) =>
  page.evaluate(
    ([where, what]) => void (window.field = window.Starfield.createStarfield(where, what)),
    [target, options],
  );

export function countPixels(picture, test) {
  return Math.round(shareOfPixels(picture, test) * picture.width * picture.height);
}

export const pixelsOn = (page, test) =>
  expect.poll(async () => countPixels(await screenshot(page), test));

/** Left, top, width and height of the pixels that pass. */
export function boundsOf({ width, data }, test) {
  const box = [Infinity, Infinity, 0, 0];
  for (let at = 0; at < data.length / 4; at++) {
    if (!test(data[4 * at], data[4 * at + 1], data[4 * at + 2])) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x + 1), y + 1);
  }
  return [box[0], box[1], box[2] - box[0], box[3] - box[1]];
}

export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
