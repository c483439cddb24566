import { MAX_COUNT } from '../options/table.js';
import type { Options, PresetName } from '../options/table.js';
import type { DrawPath } from '../sky/plan.js';
import {
  isRecord,
  listOf,
  milliseconds,
  must,
  number,
  recordOf,
  text,
  unless,
  whole,
} from './checks.js';
import type { Summary } from './timing.js';

export const FORMAT_VERSION = 1;
export const MOST_COUNTS = 1000;

/** One count's measurement. Times are in milliseconds. */
export interface BenchmarkRow extends Summary {
  count: number;
  /** The median for as many static 2 px points with a trivial shader, measured in turn with it. */
  floorMs: number;
  /** The share of `count` that is on screen, from 0 to 1. */
  onScreen: number;
  /** GPU memory that holds the stars. */
  bytes: number;
}

/** How the answer fared on a canvas that the browser had to show. */
export interface OnScreenCheck {
  /** The display's rate while nothing was drawn. */
  displayFps: number;
  /** From the search's answer downward, until one held the rate. */
  trials: { count: number; fps: number }[];
  /** The count that held, or 0 if none that was tried did. */
  count: number;
}

export interface BenchmarkResult {
  formatVersion: typeof FORMAT_VERSION;
  date: string;
  renderer: string;
  /** True when the CPU stood in for a GPU: the figures then say nothing about any GPU. */
  software: boolean;
  browser: string;
  /** In CSS pixels. */
  width: number;
  height: number;
  /** The ratio that was drawn at. Where a file has none, it was 1. */
  pixelRatio?: number;
  preset: PresetName;
  /** The design. Where a file has none, it was the bare preset. */
  options?: Options;
  path: DrawPath;
  fps: number;
  /** The most stars that hold `fps`: 0 if none do, null if the search failed. `visible.count` overrules it. */
  maxStars: number | null;
  /** The search's own answer, kept here once a check on screen has replaced `maxStars`. */
  offScreenStars?: number;
  /** The sweep, by rising count. */
  rows: BenchmarkRow[];
  /** The counts tried in the search for `maxStars`, in order. */
  search: BenchmarkRow[];
  /** Why any count was left out or measured again. */
  notes: string[];
  /** What was wrong with each part of the design's link that the page left out. */
  dropped?: string[];
  /** Added by the page, when the user asks for it. */
  visible?: OnScreenCheck;
}

export const ROW_NUMBERS = [
  'count',
  'p50',
  'p95',
  'p99',
  'scriptMs',
  'floorMs',
  'onScreen',
  'bytes',
  'frames',
] as const;

const rows = listOf(
  recordOf({
    count: whole(1, MAX_COUNT),
    p50: milliseconds,
    p95: milliseconds,
    p99: milliseconds,
    scriptMs: number(0, 3.6e6),
    floorMs: milliseconds,
    onScreen: number(0, 1000),
    bytes: number(0, 1e12),
    frames: whole(1, 1e6),
    timing: text,
  }),
  MOST_COUNTS,
);

// Presets and options are not held to the table: a later release may have more of them.
const checkResult = recordOf({
  date: must('a date', (value) => typeof value === 'string' && !Number.isNaN(Date.parse(value))),
  renderer: text,
  software: must('true or false', (value) => typeof value === 'boolean'),
  browser: text,
  width: whole(1, 65_536),
  height: whole(1, 65_536),
  pixelRatio: unless(undefined, number(1e-4, 8)),
  preset: text,
  options: unless(
    undefined,
    must('a small object', (value) => isRecord(value) && JSON.stringify(value).length < 100_000),
  ),
  path: text,
  fps: number(1, 1000),
  maxStars: unless(null, whole(0, MAX_COUNT)),
  offScreenStars: unless(undefined, whole(0, MAX_COUNT)),
  dropped: unless(undefined, listOf(text, MOST_COUNTS)),
  rows,
  search: rows,
  notes: listOf(text, MOST_COUNTS),
  visible: unless(
    undefined,
    recordOf({
      displayFps: number(1e-3, 1e5),
      trials: listOf(recordOf({ count: whole(1, MAX_COUNT), fps: number(1e-3, 1e5) }), 100),
      count: whole(0, MAX_COUNT),
    }),
  ),
});

/** Says why `JSON.parse` refused this text. */
function whyUnreadable(json: string, error: unknown): string {
  if (!json) return 'This file is empty. Export the result again.';
  if (!json.startsWith('{')) {
    return 'This file is not JSON. Choose one that the benchmark exported as JSON.';
  }
  const outsideStrings = json.replace(/\\./g, '').replace(/"[^"]*"?/g, '');
  const unclosed = outsideStrings.split('{').length > outsideStrings.split('}').length;
  return unclosed
    ? 'This file is cut short: its JSON stops before the end. Export or copy it again.'
    : `This file's JSON is damaged: ${(error as Error).message}`;
}

function readJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new TypeError(whyUnreadable(json, cause), { cause });
  }
}

/** Opens an exported result, or throws an error that says what is wrong with it. */
export function parseResult(json: string): BenchmarkResult {
  // Trimming also removes a byte-order mark.
  const data = readJson(json.trim());
  const version = isRecord(data) ? data.formatVersion : undefined;
  if (version === undefined) {
    throw new TypeError('This JSON is not a benchmark result: it has no formatVersion.');
  }
  must('a number, with no quotes', (value) => typeof value === 'number')(version, 'formatVersion');
  if (version !== FORMAT_VERSION) {
    throw new RangeError(
      `This result has format ${version}; this release reads ${FORMAT_VERSION}.`,
    );
  }
  checkResult(data, '');
  return data as BenchmarkResult;
}
