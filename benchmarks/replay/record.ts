import '../../src/entries/parts/register-options.js';
// Writes the frames that replay.py checks and times on a GPU with no browser.
import { writeFileSync } from 'node:fs';
import { optionTable } from '../../src/options/table.js';
import { withBrowser } from '../../scripts/bench/browser.js';
import { DOTS } from '../rivals/report.js';
import type { CapturedScene, SceneToCapture } from './capture.js';

const [file, ...counts] = process.argv.slice(2);
if (!file) throw new Error('Usage: npx tsx benchmarks/replay/record.ts FILE [COUNT…]');

const timed = (counts.length ? counts.map(Number) : [200_000, 1_000_000]).flatMap(
  (count): SceneToCapture[] => [
    { name: 'floor', count },
    { name: 'dots', count, options: DOTS },
    ...(['cruise', 'deep', 'warp', 'clusters', 'spiral'] as const).map((preset) => ({
      name: preset,
      count,
      options: { preset },
    })),
  ],
);
const checked = optionTable.preset.choices.map((preset): SceneToCapture => ({
  name: preset,
  count: 12_000,
  options: { preset },
  check: true,
}));

await withBrowser('swiftshader', console.error, async (call) => {
  const scenes: CapturedScene[] = [];
  for (const scene of [...checked, ...timed]) {
    scenes.push(await call('benchmarks/replay/capture.ts', 'capture', scene));
  }
  // Most scenes upload the same stars, so each run of bytes is kept once.
  const blobs = new Map<string, number>();
  const text = JSON.stringify(scenes, (key, value: string) => {
    if (key !== 'bytes') return value;
    if (!blobs.has(value)) blobs.set(value, blobs.size);
    return blobs.get(value);
  });
  writeFileSync(file, `{"scenes":${text},"blobs":${JSON.stringify([...blobs.keys()])}}`);
});
