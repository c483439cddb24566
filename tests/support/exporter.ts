// Pages with `starfield-gl/export` as the global `exporter`, for the tests of video.
import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { afterEach, beforeAll, expect } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { loadExport } from '../../scripts/export-page.js';

/** Runs in the page, and notes in `made` every context, encoder and frame that the page makes. */
function watch() {
  const made = (window.made = { contexts: [], encoders: new Set(), frames: [] });
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind === 'webgl2') made.contexts.push(context);
    return context;
  };
  const encode = window.VideoEncoder?.prototype.encode;
  if (!encode) return;
  VideoEncoder.prototype.encode = function (frame, ...rest) {
    made.encoders.add(this);
    made.frames.push(frame);
    encode.call(this, frame, ...rest);
  };
}

export const leftOpen = (page) =>
  page.evaluate(
    ({ contexts, encoders, frames } = window.made) =>
      contexts.filter((gl) => !gl.isContextLost()).length +
      [...encoders].filter((encoder) => encoder.state !== 'closed').length +
      frames.filter((frame) => frame.codedWidth).length,
  );

/**
 * Opening a page takes longer than most exports do. So `open()` gives one page to every test, and
 * `openOwn()` gives a new one to a test that changes it. Any error on a page fails the test.
 */
export function useExporter(makeBundle) {
  const errors = [];
  const ownPages = [];
  let browser, bundle, shared;

  async function newPage({ only, origin, allow = /^$/ } = {}) {
    const page = await browser.newPage({ viewport: { width: 100, height: 100 } });
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !allow.test(message.text())) errors.push(message.text());
    });
    await page.addInitScript(watch);
    await loadExport(page, only ? new Map([[only, bundle.get(only)]]) : bundle, origin);
    return page;
  }

  beforeAll(async () => {
    bundle = await makeBundle();
    browser = await chromium.launch(await launchOptions());
    shared = await newPage();
    return () => browser.close();
  });
  afterEach(async () => {
    for (const page of ownPages.splice(0)) await page.close();
    expect(errors.splice(0)).toEqual([]);
  });

  return {
    async open() {
      await shared.evaluate('made.contexts = []; made.frames = []; made.encoders.clear()');
      return shared;
    },
    /** `only` names the one file of the bundle that can be loaded. */
    async openOwn(settings) {
      ownPages.push(await newPage(settings));
      return ownPages.at(-1);
    },
  };
}

/** Saves the file that a function of the entry gives. */
export async function saveFile(page, path, name, ...args) {
  const dataUrl = await page.evaluate(
    async ([name, args]) => {
      const reader = new FileReader();
      reader.readAsDataURL(await window.exporter[name](...args));
      await new Promise((resolve) => (reader.onload = resolve));
      return reader.result;
    },
    [name, args],
  );
  writeFileSync(path, dataUrl.split(',')[1], 'base64');
}
