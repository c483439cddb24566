export { toCsv } from './format.js';
export { parseResult } from './result.js';
export { runBenchmark } from './run.js';

export type { BenchmarkResult, BenchmarkRow } from './result.js';
export type { BenchmarkOptions, BenchmarkProgress } from './settings.js';
