import { isSoftware } from '../gl/identify.js';
import { formatCount, formatRatio } from './format.js';
import { FORMAT_VERSION } from './result.js';
import type { BenchmarkResult, BenchmarkRow } from './result.js';
import { Rig } from './rig.js';
import { expectedMs, largestThatFits, nextCount } from './search.js';
import { resolveSettings } from './settings.js';
import type { BenchmarkOptions } from './settings.js';

/** The share of the progress bar that the sweep fills. */
const SWEEP_SHARE = 0.65;
/** No count is tried until one this many times smaller has shown that it is safe. */
const LONGEST_STRIDE = 10;
const FIRST_STEP = 10_000;

/** Sweeps the counts, then searches for the most stars that fit the frame budget. */
export async function runBenchmark(given: BenchmarkOptions = {}): Promise<BenchmarkResult> {
  const settings = resolveSettings(given);
  const { counts, options, preset, path, width, height, pixelRatio, fps, maxFrameMs } = settings;
  given.signal?.throwIfAborted();
  const rig = new Rig(settings, given.signal);
  if (pixelRatio < (given.pixelRatio ?? 1)) {
    rig.notes.push(
      `The design's pixelRatio and maxPixels cap the ratio at ${formatRatio(pixelRatio)}, as they would on a page.`,
    );
  }
  const rows: BenchmarkRow[] = [];
  const search: BenchmarkRow[] = [];
  const all = (): BenchmarkRow[] => [...rows, ...search];
  const progress = (fraction: number, message: string): void =>
    given.onProgress?.({ fraction, message, rows: [...rows], search: [...search] });

  async function sweep(): Promise<void> {
    let reached = FIRST_STEP / LONGEST_STRIDE;
    for (const [index, count] of counts.entries()) {
      do {
        const step = Math.min(count, reached * LONGEST_STRIDE);
        if (expectedMs(all(), step) > maxFrameMs) {
          rig.notes.push(
            `Stopped before ${formatCount(count)} stars: frames could take over ${maxFrameMs} ms.`,
          );
          return;
        }
        progress((SWEEP_SHARE * index) / counts.length, `Measuring ${formatCount(step)} stars`);
        const row = await rig.measure(step);
        if (!row) return;
        if (step === count) rows.push(row);
        else search.push(row);
        reached = step;
      } while (reached < count);
    }
  }

  async function findMost(): Promise<number | null> {
    const budgetMs = 1000 / fps;
    for (let tries = 0; ; tries++) {
      const count = nextCount(all(), budgetMs);
      if (!count) return largestThatFits(all(), budgetMs);
      progress(1 - (1 - SWEEP_SHARE) * 0.7 ** tries, `Searching: ${formatCount(count)} stars`);
      const row = await rig.measure(count);
      if (!row) return null;
      search.push(row);
    }
  }

  try {
    await sweep();
    if (!all().length) throw new Error(`Nothing could be measured. ${rig.notes.join(' ')}`);
    const maxStars = await findMost();
    progress(1, 'Done');
    const { renderer, notes } = rig;
    return {
      formatVersion: FORMAT_VERSION,
      date: new Date().toISOString(),
      renderer,
      software: isSoftware(renderer),
      browser: navigator.userAgent,
      width,
      height,
      pixelRatio,
      preset,
      options,
      path,
      fps,
      maxStars,
      rows,
      search,
      notes,
    };
  } finally {
    rig.destroy();
  }
}
