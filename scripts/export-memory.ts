// Prints the peak memory of a short and a long video export. It reads /proc, so it needs Linux.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright';
import { launchOptions } from './chromium.js';
import { bundleExport, loadExport } from './export-page.js';

const SIZE = { width: 640, height: 360, fps: 30, bitrate: Infinity };
const SAMPLE_MS = 1000;

/** The proportional set size, which counts a page that processes share only once. */
const bytesOf = (pid: number): number =>
  1024 * Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

const bundle = await bundleExport();
for (const seconds of [2, 20]) {
  const browser = await chromium.launch(await launchOptions());
  const page = await browser.newPage();
  await loadExport(page, bundle);
  const render = (seconds: number): Promise<number> =>
    page.evaluate(async (settings) => (await exporter.renderVideo({}, settings)).size, {
      ...SIZE,
      seconds,
    });
  // One frame first, so that loading the code and starting the GPU process are not counted.
  await render(1 / SIZE.fps);

  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  async function used(): Promise<number> {
    await page.requestGC();
    return processInfo.reduce((sum, { id }) => sum + bytesOf(id), 0);
  }
  const before = await used();
  let peak = before;
  let file: number | undefined;
  const rendering = render(seconds);
  while (!file) {
    file = await Promise.race([rendering, setTimeout(SAMPLE_MS, undefined)]);
    peak = Math.max(peak, await used());
  }
  console.log(`${seconds} s: a file of ${megabytes(file)}, a peak of ${megabytes(peak - before)}`);
  await browser.close();
}
