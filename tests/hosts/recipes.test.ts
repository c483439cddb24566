// The code of docs/recipes.md, run as it stands.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { buildLibrary } from '../../scripts/builds.js';
import { frames, pixelsOn, useHost } from '../support/hosts.js';

const open = useHost();
beforeAll(buildLibrary);

const blocks = readFileSync('docs/recipes.md', 'utf8').match(/(?<=```html)[^]*?(?=```)/g);
const blockWith = (text) => blocks.find((block) => block.includes(text));

/** Serves this package and its dependencies as if they were installed. */
async function openInstalled(html) {
  const page = await open('<body>', { viewport: { width: 200, height: 120 } });
  await page.route('**/node_modules/**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: `.${pathname.replace('/node_modules/starfield-gl', '')}` });
  });
  await page.route('**/music.mp3', (route) => route.fulfill({ body: '' }));
  await page.setContent(html);
  return page;
}

test('the import map gives a sky', async () => {
  const page = await openInstalled(blockWith('importmap'));
  await pixelsOn(page, (r, g, b) => r + g + b < 100).toBeGreaterThan(20_000);
  await pixelsOn(page, (r, g, b) => r + g + b > 100).toBeGreaterThan(10);
});

test('the audio recipe follows a beat at once, lets it fall, and outlasts any signal', async () => {
  const [importMap] = blockWith('importmap').split('<script type="module">');
  const page = await openInstalled(
    importMap.replaceAll('starfield-gl/lite', 'starfield-gl').replace('lite.js', 'index.js') +
      `<script>signal = 0; AnalyserNode.prototype.getFloatTimeDomainData = (samples) => samples.fill(signal)</script>` +
      blockWith('AudioContext').replace('const field =', 'window.field ='),
  );
  await page.waitForFunction('window.field?.options.speed === 0.5');
  for (const signal of ['NaN', '-Infinity', '0']) {
    await page.evaluate(`signal = ${signal}`);
    await frames(page);
  }
  await page.waitForFunction('field.options.speed < 1');
  const speedAfterOneFrame = await page.evaluate(async () => {
    window.signal = -0.9;
    await new Promise(requestAnimationFrame);
    window.signal = 0;
    return window.field.options.speed;
  });
  expect(speedAfterOneFrame).toBe(9.5);
  await page.waitForFunction('field.options.speed < 1');
});
