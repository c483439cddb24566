import { messageOf, quote } from '../../src/options/suggest.js';
import { rendererName } from '../../src/gl/identify.js';
import { createContext } from '../../src/bench/subjects.js';
import type { Options } from '../../src/options/table.js';
import { readLink } from '../../src/bench/link.js';
import type { BenchmarkResult } from '../../src/bench/result.js';
import { runBenchmark } from '../../src/bench/run.js';
import { resolveSettings } from '../../src/bench/settings.js';
import type { BenchmarkOptions } from '../../src/bench/settings.js';

function readDesign(text: string): Options {
  if (text.startsWith('{')) return JSON.parse(text) as Options;
  if (!/^https?:\/\/|[?=]/.test(text)) {
    throw new TypeError(
      `give a playground link, a JSON object or a .json file; got ${quote(text)}.`,
    );
  }
  const { options, problems } = readLink(/^[\w-]+=/.test(text) ? `?${text}` : text);
  if (problems.length) throw new TypeError(problems.join('\n'));
  return options;
}

/** The settings with the design that this text holds, or else what is wrong with it. */
export function addDesign(settings: BenchmarkOptions, text: string): BenchmarkOptions | string {
  try {
    const withDesign = { ...settings, options: readDesign(text.trim()) };
    resolveSettings(withDesign);
    return withDesign;
  } catch (error) {
    return messageOf(error);
  }
}

/** The command line reads progress from the page's console. */
export const runWithProgress = (options: BenchmarkOptions): Promise<BenchmarkResult> =>
  runBenchmark({
    ...options,
    onProgress: ({ fraction, message }) =>
      console.info(`${Math.round(100 * fraction)}% ${message}`),
  });

export const currentRenderer = (): string => rendererName(createContext(1, 1));
