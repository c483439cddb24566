// Remakes docs/images/loop.webp: a video from `renderVideo`, in a format that a README can play.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { launchOptions } from './chromium.js';
import type { Options } from '../src/options/table.js';
import { bundleExport, loadExport, saveExport } from './export-page.js';

/** WebP pays dearly for each star, and little for smooth gas. */
const SKY: Options = { preset: 'nebula', count: 600, speed: 0.7, twinkle: 0, meteors: 20, loop: 3 };
const SETTINGS = { width: 640, height: 270, fps: 20, bitrate: Infinity };

const folder = mkdtempSync(join(tmpdir(), 'starfield-'));
const browser = await chromium.launch(await launchOptions());
try {
  const page = await browser.newPage();
  await loadExport(page, await bundleExport());
  const video = join(folder, 'loop.webm');
  await saveExport(page, video, 'renderVideo', SKY, SETTINGS);
  // Whole frames: libwebp_anim, which patches the last one, leaves blocks where stars have been.
  const webp = '-c:v libwebp -pix_fmt bgra -quality 55 -loop 0'.split(' ');
  execFileSync('ffmpeg', ['-v', 'error', '-y', '-i', video, ...webp, 'docs/images/loop.webp']);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
