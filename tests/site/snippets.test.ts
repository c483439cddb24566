// Every kind of snippet is run as it would be pasted. playground.test.ts copies some from the page.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, preview } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import config from '../../vite.config.js';
import '../../src/entries/parts/register-options.js';
import { snippets, WAYS_WITH } from '../../src/site/playground/snippets.js';
import { difference, shareOfPixels } from '../support/pictures.js';
import { makeTemporaryFolder, screenshot, useBrowser } from '../support/site.js';

const root = makeTemporaryFolder();
const open = useBrowser();
const viewport = { width: 320, height: 240 };
const look = { count: 400, colors: ['#0f0'], size: 5, speed: 3 };
const AWKWARD = `</script></style>"'&amp; \${1}\`\\\n<!-- Zoë 🎈`;
const SHADER = `uniform float reach;
void place(inout Star star, float time) {
  star.position = reach * onSphere(fract(star.random.xy + 0.1 * time));
}`;
// Each of the last three needs imports that nothing else in it would bring.
const designs = {
  plain: { preset: 'classic', ...look, avoid: 'h1' },
  space: { motion: 'orbit', ...look },
  figure: { ...look, figure: AWKWARD, press: 'burst', progress: 0 },
  shader: { preset: 'vortex', ...look, shader: SHADER, uniforms: { reach: 0.6 }, blur: 0 },
  sprites: { preset: 'confetti', ...look, count: 40, sprites: 'url(dot.svg)', zenith: 'none' },
};
const isMarkup = (way) => snippets[way]({}).startsWith('<');
const cases = Object.keys(snippets).flatMap((way) =>
  Object.keys(designs)
    // The script's file has every feature, so markup has no imports to get wrong.
    .filter((design) => !isMarkup(way) || design === 'figure')
    .map((design) => [way, design]),
);
const RENDER_SKY = `import { createRoot } from 'react-dom/client';
  createRoot(document.querySelector('div')).render(<Sky />);`;
const square = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="${fill}"/></svg>`;

let url;
beforeAll(async () => {
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  mkdirSync(join(root, 'public'));
  writeFileSync(join(root, 'public/dot.svg'), square('lime'));
  writeFileSync(join(root, 'public/my poster (1).svg'), square('red'));
  const input = cases
    .filter(([way]) => !isMarkup(way))
    .map(([way, design]) => {
      const name = `${way}-${design}`;
      const code = snippets[way](designs[design]);
      writeFileSync(join(root, `${name}.jsx`), way === 'React' ? `${code}\n${RENDER_SKY}` : code);
      const page = `<!doctype html><div></div><script type="module" src="./${name}.jsx"></script>`;
      writeFileSync(join(root, `${name}.html`), page);
      return join(root, `${name}.html`);
    });
  const app = { ...config, root, configFile: false, logLevel: 'error', appType: 'mpa' };
  await build({ ...app, build: { rolldownOptions: { input } } });
  const server = await preview({ ...app, build: {}, preview: { port: 0 } });
  [url] = server.resolvedUrls.local;
  return () => server.close();
});

const isGreen = (r, g) => g > r + 60;
const share = (page, isIt) => expect.poll(async () => shareOfPixels(await screenshot(page), isIt));

test.each(cases)('the %s snippet of a %s design runs as pasted', async (way, design) => {
  const html = isMarkup(way) && `<body>${snippets[way](designs[design])}`;
  const page = await open(`${url}${isMarkup(way) ? 'pasted' : `${way}-${design}`}.html`, {
    viewport,
    html,
  });
  await share(page, isGreen).toBeGreaterThan(0.001);
  const before = await screenshot(page);
  // A camera inside the galaxy's heart would see nothing but its light.
  expect(shareOfPixels(before, (_, g) => g < 100)).toBeGreaterThan(0.5);
  await expect.poll(async () => difference(await screenshot(page), before)).toBeGreaterThan(60);
  // The regions of `avoid` would trail a scroll in a worker.
  const inWorker = WAYS_WITH.worker.includes(way) && design !== 'plain';
  expect(page.workers()).toHaveLength(inWorker ? 1 : 0);
  expect(await page.evaluate(() => document.body.innerText.trim())).toBe('');
  if (way === 'Element') expect(await page.$eval('star-field', (it) => it.figure)).toBe(AWKWARD);
});

test.each([
  ['behind the page', false, undefined, (r, g, b) => r < 20 && b > 100],
  ['in a box', true, 'my poster (1).svg', (r, g) => r > 200 && g < 20],
])(
  'the element %s shows its backdrop before the script, and nothing shifts',
  async (_, box, poster, isBackdrop) => {
    const page = await open(`${url}dot.svg`, { viewport: { width: 320, height: 480 } });
    const code = snippets.Element({ ...look, background: 'navy', poster }, { box });
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    await page.route('**/starfield.iife.js', (route) => hold(route), { times: 1 });
    const body = `<!doctype html><body><p>Before</p>${code}<p id="after">After</p>`;
    await page.route('**/pasted.html', (route) =>
      route.fulfill({ contentType: 'text/html', body }),
    );
    await page.goto(`${url}pasted.html`, { waitUntil: 'commit' });
    const script = await held;
    await share(page, isBackdrop).toBeGreaterThan(0.6);
    const after = await page.locator('#after').boundingBox();

    await script.continue();
    // A screenshot that is taken while the poster shows is itself counted as a shift.
    await page.waitForFunction(() => {
      const { field, shadowRoot } = document.querySelector('star-field');
      return shadowRoot && field.stats.fps && !field.canvas.getRootNode().getAnimations().length;
    });
    expect(await page.locator('#after').boundingBox()).toEqual(after);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    expect(shifts).toEqual([]);
    await share(page, isGreen).toBeGreaterThan(0.001);
  },
);

test('the three.js snippet names its preset, since that entry has another default', () => {
  expect(snippets['three.js']({ size: 3 })).toContain('preset: "cruise"');
});
