// One run of Lighthouse on one page, and the proof that the page's sky drew in that same run.
import lighthouse from 'lighthouse';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import type { Page } from 'puppeteer-core';
import { launchOptions } from '../chromium.js';
import type { Backend } from '../chromium.js';
import { rendererName } from '../../src/gl/identify.js';
import type { Variant } from './variants.js';

export interface Figures {
  /** From 0 to 100. */
  score: number;
  blockingMs: number;
  layoutShift: number;
}

export interface Audit extends Figures {
  renderer: string;
  browser: string;
  lighthouse: string;
  /** Lighthouse's measure of the processor's speed. It falls on a busy machine. */
  cpuIndex: number;
  warnings: string[];
}

/** The heading is above this share of the screen's height. */
const SKY_FROM = 0.3;
/** A star's pixel is brighter by this much, of 765, than the pixel a few to its left. */
const STAR_CONTRAST = 45;
const STAR_REACH = 4;
const FEWEST_STAR_PIXELS = 50;

/** Counts small bright marks below the heading. A flat colour or a gradient has none. */
function starPixels({ data, width, height }: PNG): number {
  const light = (pixel: number): number =>
    data[4 * pixel] + data[4 * pixel + 1] + data[4 * pixel + 2];
  let found = 0;
  for (let y = Math.floor(SKY_FROM * height); y < height; y++) {
    for (let at = y * width + STAR_REACH; at < (y + 1) * width; at++) {
      if (light(at) - light(at - STAR_REACH) > STAR_CONTRAST) found++;
    }
  }
  return found;
}

/** Throws unless the page shows what the variant says. It does not wait: a late sky has not been paid for. */
async function checkSky(page: Page, { script, inWorker }: Variant): Promise<void> {
  const picture = PNG.sync.read(Buffer.from(await page.screenshot()));
  const drew = starPixels(picture) >= FEWEST_STAR_PIXELS;
  if (script && !drew) throw new Error('The sky had not drawn by the end of the run.');
  if (!script && drew) throw new Error('Stars were found on the page that has no sky.');
  if (inWorker && !page.workers().length) throw new Error('The sky was not drawn by a worker.');
}

/** Without WebGL2 the library draws a still picture, which would score well and prove nothing. */
async function rendererOf(page: Page): Promise<string> {
  const gl = await page.evaluateHandle(() =>
    document.createElement('canvas').getContext('webgl2')!,
  );
  const name = (await gl.evaluate((gl) => gl !== null)) && (await gl.evaluate(rendererName));
  if (!name) throw new Error('This browser has no WebGL2.');
  return name;
}

/** Each run has a new browser, so that none finds another's shaders compiled. */
export async function audit(url: string, variant: Variant, backend: Backend): Promise<Audit> {
  const options = await launchOptions(backend);
  // Chromium refuses to start as root with its sandbox on, and these pages are our own.
  const args = [...options.args, '--no-sandbox'];
  const browser = await puppeteer.launch({ ...options, args, pipe: true, defaultViewport: null });
  try {
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const flags = { onlyCategories: ['performance'], disableFullPageScreenshot: true };
    const report = (await lighthouse(url, flags, undefined, page))?.lhr;
    if (errors.length) throw new Error(`The page had an error: ${errors[0]}`);
    const score = report?.categories.performance.score;
    if (!report || typeof score !== 'number') {
      throw new Error(`Lighthouse gave no score. ${report?.runtimeError?.message ?? ''}`);
    }
    await checkSky(page, variant);
    const metric = (id: string): number => report.audits[id].numericValue as number;
    return {
      score: Math.round(100 * score),
      blockingMs: metric('total-blocking-time'),
      layoutShift: metric('cumulative-layout-shift'),
      renderer: await rendererOf(page),
      browser: await browser.version(),
      lighthouse: report.lighthouseVersion,
      cpuIndex: report.environment.benchmarkIndex,
      warnings: report.runWarnings,
    };
  } finally {
    await browser.close();
  }
}
