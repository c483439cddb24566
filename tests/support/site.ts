import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright';
import { PNG } from 'pngjs';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { buildSite } from '../../scripts/builds.js';
import { launchOptions } from '../../scripts/chromium.js';

export function makeTemporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'starfield-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves the built site, as static files, from a sub-path. It is built first if it is out of date. */
export function useSite() {
  const site = {};
  beforeAll(async () => {
    await buildSite();
    const server = await preview({
      configFile: false,
      logLevel: 'error',
      base: '/some/where/',
      appType: 'mpa',
      build: { outDir: 'site' },
      preview: { port: 0 },
    });
    [site.url] = server.resolvedUrls.local;
    return () => server.close();
  });
  return site;
}

/**
 * Gives `open`. Any error on a page that it opened fails the test. A new page takes about as long
 * as a short test, so with `keepPage` one page serves each test that asks for no special device.
 */
export function useBrowser(extraFlags = [], { keepPage = false } = {}) {
  let browser;
  let kept;
  let keptIsFree = true;
  const errors = [];
  beforeAll(async () => {
    const options = await launchOptions();
    browser = await chromium.launch({ ...options, args: [...options.args, ...extraFlags] });
    return () => browser.close();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) {
      if (context !== kept?.context()) await context.close();
    }
    if (!keptIsFree) {
      await kept.goto('about:blank');
      await kept.unrouteAll({ behavior: 'ignoreErrors' });
      await kept.removeAllListeners('console');
      await kept.removeAllListeners('pageerror');
      keptIsFree = true;
    }
    expect(errors.splice(0)).toEqual([]);
  });

  async function takePage({ viewport = { width: 800, height: 500 }, ...device }, init) {
    const isPlain = viewport && !init && !Object.keys(device).length;
    if (!keepPage || !keptIsFree || !isPlain) return browser.newPage({ viewport, ...device });
    keptIsFree = false;
    kept ??= await browser.newPage({ viewport });
    await kept.setViewportSize(viewport);
    return kept;
  }

  return async function open(url, { html, headers, init, allow = /^$/, ...device } = {}) {
    const page = await takePage(device, init);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const ignored = allow.test(message.text()) || message.location().url.endsWith('favicon.ico');
      if (message.type() === 'error' && !ignored) errors.push(message.text());
    });
    if (init) await page.addInitScript(init);
    if (html)
      await page.route(url, (route) =>
        route.fulfill({ contentType: 'text/html', headers, body: `<!doctype html>${html}` }),
      );
    await page.goto(url);
    return page;
  };
}

export const screenshot = async (page) => PNG.sync.read(await page.screenshot());

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const says = (page, id, text) => expect.poll(() => page.textContent(`#${id}`)).toMatch(text);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const press = (page, name) => button(page, name).click();

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Puts real touches down at the first step's points, and moves them through the rest. */
export async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  for (const [at, points] of steps.entries()) await send(at ? 'touchMove' : 'touchStart', points);
  return { lift: () => send('touchEnd', []) };
}

/** What axe-core finds wrong with the page as it stands. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Runs in a page before its scripts, and gives it `lose()` and `restore()` for its last context. */
export function withContextLoss() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...args) {
    const context = getContext.apply(this, args);
    const loser = context?.getExtension?.('WEBGL_lose_context');
    if (!loser) return context;
    window.lose = () => {
      loser.loseContext();
      return new Promise((resolve) => this.addEventListener('webglcontextlost', () => resolve()));
    };
    window.restore = () => loser.restoreContext();
    return context;
  };
}
