import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { buildScript } from '../../scripts/script-bundle.js';
import { pixelsOn } from '../support/hosts.js';
import { makeTemporaryFolder, useBrowser } from '../support/site.js';

const open = useBrowser();
const folder = makeTemporaryFolder();
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="red" d="M0 0h9L5 9z"/></svg>';
const isRed = (r, g, b) => r > 150 && g < 90 && b < 90;

/** Shows the logo as a figure in its own colours, and gathers the field's errors in `errors`. */
async function showLogo(page, url) {
  await page.addScriptTag({ content: await buildScript() });
  await page.evaluate((figure) => {
    const options = { figure, figureColors: 'own', colors: '#00f', count: 3000 };
    const field = window.Starfield.createStarfield('body', { ...options, paused: true });
    window.errors = [];
    field.on('error', ({ message }) => window.errors.push(message));
  }, `url(${url})`);
}

async function serve(respond) {
  const server = createServer(respond);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test('an image of another origin loads, though a plain <img> has cached it with no CORS header', async () => {
  const asked = [];
  const bucket = await serve(({ headers: { origin } }, response) => {
    asked.push(origin ? 'with CORS' : 'plainly');
    if (origin) response.setHeader('Access-Control-Allow-Origin', origin);
    response.writeHead(200, { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'max-age=999' });
    response.end(LOGO);
  });
  // Playwright's routes would turn the cache off, so the page has a real server too.
  const site = await serve((_, response) =>
    response
      .setHeader('Content-Type', 'text/html')
      .end(`<!doctype html><img hidden src="${bucket}logo.svg">`),
  );
  const page = await open(site, { allow: /CORS policy|ERR_FAILED/ });
  await showLogo(page, `${bucket}logo.svg`);
  await pixelsOn(page, isRed).toBeGreaterThan(500);
  expect(await page.evaluate('errors')).toEqual([]);
  expect(asked).toEqual(['plainly', 'with CORS']);
});

test('on a page that is opened from disk, the error names the cause, and its way round works', async () => {
  writeFileSync(join(folder, 'logo.svg'), LOGO);
  writeFileSync(join(folder, 'index.html'), '<!doctype html><body>');
  const address = String(pathToFileURL(join(folder, 'index.html')));
  const page = await open(address, { allow: /CORS policy|ERR_FAILED/ });
  await showLogo(page, 'logo.svg');
  await expect
    .poll(() => page.evaluate('errors'))
    .toEqual([expect.stringMatching(/"logo.svg".*opened from disk.*HTTP.*data: URL/)]);
  await page.reload();
  await showLogo(page, `data:image/svg+xml,${encodeURIComponent(LOGO)}`);
  await pixelsOn(page, isRed).toBeGreaterThan(500);
});
