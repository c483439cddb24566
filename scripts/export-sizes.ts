// Prints the file sizes that docs/export.md gives. With a folder as its argument, it keeps the files.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { launchOptions } from './chromium.js';
import { bundleExport, loadExport, saveExport } from './export-page.js';

const SIZE = { width: 640, height: 360 };

const keepIn = process.argv[2];
const folder = keepIn ?? mkdtempSync(join(tmpdir(), 'starfield-'));
const browser = await chromium.launch(await launchOptions());
try {
  const page = await browser.newPage();
  await loadExport(page, await bundleExport());
  for (const preset of ['cruise', 'classic']) {
    for (const format of ['webm', 'mp4']) {
      for (const bitrate of [500_000, undefined, Infinity]) {
        const name = `${preset}-${bitrate ?? 'default'}.${format}`;
        const path = join(folder, name);
        await saveExport(
          page,
          path,
          'renderVideo',
          { preset, loop: 4 },
          { ...SIZE, format, bitrate },
        );
        console.log(`${name}: ${(statSync(path).size / 1e6).toFixed(2)} MB`);
      }
    }
  }
} finally {
  await browser.close();
  if (!keepIn) rmSync(folder, { recursive: true });
}
