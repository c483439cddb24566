import { isPageColor, parseColor, splitColors } from '../options/colors.js';
import { applyPatch, resolveOptions } from '../options/resolve.js';
import { quote } from '../options/suggest.js';
import { MAX_COUNT, optionTable } from '../options/table.js';
import type { Options, OptionSpec, PresetName } from '../options/table.js';
import { checkNames, checkValue } from '../options/validate.js';
import type { DrawPath } from '../sky/plan.js';
import { MOST_COUNTS } from './result.js';
import type { BenchmarkRow } from './result.js';

export interface BenchmarkProgress {
  /** From 0 to 1. It never falls. */
  fraction: number;
  message: string;
  /** The sweep so far. */
  rows: readonly BenchmarkRow[];
  /** The other counts tried so far. */
  search: readonly BenchmarkRow[];
}

export interface BenchmarkOptions {
  /** The counts to sweep. By default they rise from 1,000 until frames get too slow. */
  counts?: readonly number[];
  /** The design to draw, as `createStarfield` takes it. Its own count plays no part. */
  options?: Options;
  /** Short for `options: { preset }`. */
  preset?: PresetName;
  /** The canvas's size in CSS pixels; 1280 by 720 unless given. */
  width?: number;
  height?: number;
  /** The display's pixel ratio; 1 unless given. The design caps it, as it would on a page. */
  pixelRatio?: number;
  /** `points` or `quads` draws every star by that path alone. */
  path?: DrawPath;
  /** The frame rate to search for; 60, or the design's lower `fpsLimit`, unless given. */
  fps?: number;
  /** A count whose frames are expected to take longer is left out; 400 unless given. */
  maxFrameMs?: number;
  /** About how long to sample each count for; 1,500 unless given. */
  sampleMs?: number;
  /** Aborting rejects the run with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: BenchmarkProgress) => void;
}

export const countSpec: OptionSpec = {
  kind: 'number',
  default: 1,
  min: 1,
  max: MAX_COUNT,
  whole: true,
};

export const settingSpecs = {
  preset: optionTable.preset,
  width: { kind: 'number', default: 1280, min: 16, max: 8192, whole: true },
  height: { kind: 'number', default: 720, min: 16, max: 8192, whole: true },
  pixelRatio: { ...optionTable.pixelRatio, default: 1 },
  path: { kind: 'choice', default: 'both', choices: ['both', 'points', 'quads'] },
  fps: { kind: 'number', default: 60, min: 1, max: 1000 },
  maxFrameMs: { kind: 'number', default: 400, min: 1, max: 60_000 },
  sampleMs: { kind: 'number', default: 1500, min: 1, max: 60_000 },
} as const satisfies Record<string, OptionSpec>;

export type Settings = Required<Omit<BenchmarkOptions, 'signal' | 'onProgress'>>;

const DEFAULT_COUNTS = [1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 8e6, MAX_COUNT];

function readCounts(counts: readonly number[]): number[] {
  if (!Array.isArray(counts) || !counts.length || counts.length > MOST_COUNTS) {
    throw new TypeError(
      `counts must be a list of 1 to ${MOST_COUNTS} counts; got ${quote(counts)}.`,
    );
  }
  for (const count of counts) checkValue('counts', countSpec, count);
  return [...new Set<number>(counts)].sort((a, b) => a - b);
}

function readDesign({ options = {}, preset }: BenchmarkOptions): Options {
  const design = applyPatch({}, options, isPageColor);
  if (preset && design.preset && preset !== design.preset) {
    throw new TypeError(
      `preset is ${quote(preset)}, but the options have ${quote(design.preset)}. Give only one.`,
    );
  }
  return { preset: preset ?? optionTable.preset.default, ...design };
}

export function resolveSettings(given: BenchmarkOptions): Settings {
  const others = ['options', 'counts', 'signal', 'onProgress'];
  checkNames('options', given, [...Object.keys(settingSpecs), ...others]);
  const entries = Object.entries(settingSpecs).map(([name, spec]) => {
    const value = given[name as keyof typeof settingSpecs] ?? spec.default;
    checkValue(name, spec, value);
    return [name, value];
  });
  const settings = Object.fromEntries(entries) as Settings;
  const options = readDesign(given);
  const { preset, fpsLimit, pixelRatio, maxPixels } = resolveOptions(options);
  const fitting = Math.sqrt(maxPixels / (settings.width * settings.height));
  // A size that is asked for with no design and no ratio is the buffer's, however large.
  const cap = given.options || given.pixelRatio ? Math.min(pixelRatio, fitting) : 1;
  return {
    ...settings,
    options,
    preset,
    counts: readCounts(given.counts ?? DEFAULT_COUNTS),
    pixelRatio: Math.min(settings.pixelRatio, cap),
    fps: given.fps ?? Math.min(settings.fps, Math.max(fpsLimit || Infinity, 1)),
  };
}

/** The design with stand-ins for what only its page can work out: theme colours and gradients. */
export function withFixedColors(options: Options): Options {
  const fixed = { ...options };
  for (const name of ['colors', 'nebulaColors'] as const) {
    const value = options[name];
    if (!value || value === 'stellar') continue;
    fixed[name] = splitColors(value).map((color) => (parseColor(color) ? color : '#fff'));
  }
  if (options.background && !parseColor(options.background)) fixed.background = undefined;
  return fixed;
}

/** These belong to features, which the benchmark must build without. */
type FeatureOptions = { progress?: unknown; figure?: string | null };

/**
 * The design for a sky that has no page. Plain text stands in for a figure that is an element,
 * and a story that follows scrolling stays at its start.
 */
export const withoutPage = (options: Options, text = 'Heading'): Options => ({
  ...options,
  ...(tracesElement(options) && { figure: `"${text}"` }),
  ...((options as FeatureOptions).progress === 'scroll' && { progress: 0 }),
});

export const tracesElement = (options: Options): boolean =>
  /^\s*element\(.*\)\s*$/is.test((options as FeatureOptions).figure ?? '');

/** The size of the drawing buffer. */
export function bufferSize(
  size: Pick<Settings, 'width' | 'height' | 'pixelRatio'>,
): [width: number, height: number] {
  const scale = (side: number): number => Math.max(Math.round(side * size.pixelRatio), 1);
  return [scale(size.width), scale(size.height)];
}
