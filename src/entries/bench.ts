import { register } from '../options/registry.js';
import { all } from './parts/all.js';

register(...all);

export { recommend } from '../bench/advice.js';
export { toCsv } from '../bench/files.js';
export { parseResult } from '../bench/result.js';
export { runBenchmark } from '../bench/run.js';

export type { Advice } from '../bench/advice.js';
export type { BenchmarkResult, BenchmarkRow } from '../bench/result.js';
export type { BenchmarkOptions, BenchmarkProgress } from '../bench/settings.js';
