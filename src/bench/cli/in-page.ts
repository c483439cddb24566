import type { BenchmarkResult } from '../result.js';
import { runBenchmark } from '../run.js';
import type { BenchmarkOptions } from '../settings.js';

/** The command line reads progress from the page's console. */
export const runWithProgress = (options: BenchmarkOptions): Promise<BenchmarkResult> =>
  runBenchmark({
    ...options,
    onProgress: ({ fraction, message }) =>
      console.info(`${Math.round(100 * fraction)}% ${message}`),
  });
