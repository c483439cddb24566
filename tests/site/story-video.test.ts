import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { buildInMemory } from '../../scripts/build-in-memory.js';
import { loadExport, saveExport } from '../../scripts/export-page.js';
import { decodeVideo, ensureFfmpeg } from '../support/ffmpeg.js';
import { measure, pixelAt } from '../support/pictures.js';
import { makeTemporaryFolder, useBrowser } from '../support/site.js';

/* global exporter */

const SMALL = { width: 160, height: 90, fps: 10 };
const path = join(makeTemporaryFolder(), 'story.webm');
const openBlank = useBrowser();
let bundle;
beforeAll(async () => {
  ensureFfmpeg();
  const entry = { export: 'src/entries/export.ts', story: 'src/entries/story.ts' };
  const output = await buildInMemory({
    lib: { entry, formats: ['es'] },
    rolldownOptions: { output: { entryFileNames: '[name].js', chunkFileNames: '[name].js' } },
  });
  bundle = new Map(output.map(({ fileName, code }) => [fileName, code]));
});

async function open({ withStory = true } = {}) {
  const page = await openBlank('about:blank');
  await loadExport(page, bundle);
  if (withStory) await page.evaluate('import("/story.js").then(() => {})');
  return page;
}

async function framesOf(options, settings) {
  await saveExport(await open(), path, 'renderVideo', options, { ...SMALL, ...settings });
  return decodeVideo(path);
}

test("keyframes run over the video's length", async () => {
  const keyframes = [{ background: '#000' }, { background: '#c8c8c8' }];
  const frames = await framesOf({ count: 0, progress: 'scroll' }, { seconds: 1.1, keyframes });
  expect(frames).toHaveLength(11);
  frames.forEach((frame, at) => expect(pixelAt(frame, 80, 45)[1]).toBeCloseTo(20 * at, -0.8));
});

test('a star that slows down never runs backward', async () => {
  const options = { preset: 'classic', motion: 'drift', direction: 90, count: 1, size: 12 };
  const keyframes = [{ speed: 0.15 }, { speed: 0 }];
  const frames = await framesOf(options, { seconds: 1.5, keyframes, bitrate: Infinity });
  const places = frames.map((frame) => measure(frame).x);
  const steps = places.slice(1).map((x, at) => x - places[at]);
  expect(Math.min(...steps)).toBeGreaterThan(-0.1);
  expect(steps[0]).toBeGreaterThan(0.15);
  expect(steps.at(-1)).toBeLessThan(0.4 * steps[0]);
});

test('the bit rate holds for a story that starts empty and ends dense', async () => {
  const keyframes = [{ count: 0 }, { offset: 0.25 }, { offset: 0.25, count: 3000 }];
  const bitrate = 150_000;
  await framesOf({}, { seconds: 4, fps: 24, keyframes, bitrate });
  const share = (8 * readFileSync(path).length) / 4 / bitrate;
  expect(share).toBeGreaterThan(0.45);
  expect(share).toBeLessThan(1.1);
});

test.each([
  [false, { keyframes: [{}] }, "keyframes needs: import 'starfield-gl/story'"],
  [true, { keyframes: [{}, { zoom: 0 }] }, 'keyframes[1]: zoom must be'],
  [true, { keyframes: [{}, { background: '#0000' }], format: 'mp4' }, 'cannot hold transparency'],
])('with the import %s, %j is refused', async (withStory, settings, message) => {
  const page = await open({ withStory });
  const video = page.evaluate((settings) => exporter.renderVideo({}, settings), settings);
  await expect(video).rejects.toThrow(message);
});
