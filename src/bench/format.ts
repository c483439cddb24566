import type { Options } from '../options/table.js';
import { answerOf, contradictionsIn, HOLDS } from './answer.js';
import type { BenchmarkResult, BenchmarkRow } from './result.js';

export const formatCount = (count: number): string => count.toLocaleString('en-US');
export const formatMs = (ms: number): string => ms.toFixed(ms < 1 ? 2 : ms < 100 ? 1 : 0);
export const formatFps = (fps: number): string => `${fps.toFixed(fps < 10 ? 1 : 0)} fps`;

export const COLUMNS = [
  'Stars',
  'p50 ms',
  'p95 ms',
  'p99 ms',
  'Script ms',
  'Floor ms',
  '× floor',
  'On screen',
  'Frames',
];

export function cellsOf(row: BenchmarkRow): string[] {
  return [
    formatCount(row.count),
    ...[row.p50, row.p95, row.p99, row.scriptMs, row.floorMs].map(formatMs),
    row.floorMs ? (row.p50 / row.floorMs).toFixed(2) : '–',
    `${Math.round(100 * row.onScreen)}%`,
    String(row.frames),
  ];
}

/** Every count that was measured, in the sweep or the search, by rising count. */
export function allRows(run: Record<'rows' | 'search', readonly BenchmarkRow[]>): BenchmarkRow[] {
  return [...run.rows, ...run.search].sort((a, b) => a.count - b.count);
}

/** Whether a count holds the frame rate, and whether it is the most that does. */
export function verdictOf(row: BenchmarkRow, fps: number, result?: BenchmarkResult): string {
  if (row.p95 > 1000 / fps) return 'no';
  if (result?.visible) return row.count > result.visible.count ? 'off screen only' : 'yes';
  return row.count === result?.maxStars ? 'the most' : 'yes';
}

export type RunSubject = Pick<
  BenchmarkResult,
  'preset' | 'options' | 'path' | 'width' | 'height' | 'pixelRatio'
>;

/** What a design sets besides its preset, and its count, which a run ignores. */
export const changesOf = (options: Options = {}): [string, unknown][] =>
  Object.entries(options).filter(([name]) => !['preset', 'count', 'density'].includes(name));

/** Such as "warp with 2 changes, 390×844 at 2×". */
export function nameOf({
  preset,
  options,
  path,
  width,
  height,
  pixelRatio = 1,
}: RunSubject): string {
  const { length } = changesOf(options);
  return [
    preset,
    length ? ` with ${length} ${length > 1 ? 'changes' : 'change'}` : '',
    path === 'both' ? '' : `, ${path} alone`,
    `, ${width}×${height}`,
    pixelRatio === 1 ? '' : ` at ${+pixelRatio.toFixed(2)}×`,
  ].join('');
}

export function headline(result: BenchmarkResult, device = 'this device'): string {
  const { fps, visible } = result;
  const count = answerOf(result);
  if (count === null) return `The search for the most stars at ${fps} fps did not finish`;
  if (count === 0) {
    return `No count that was tried holds ${fps} fps on ${device}${visible ? "'s screen" : ''}`;
  }
  const confirmed = visible ? ', confirmed on screen' : '';
  return `${formatCount(count)} stars at ${fps} fps on ${device}${confirmed}`;
}

/** How the sky on screen differed from the one that was timed off it. */
export function describeCheck(result: BenchmarkResult): string {
  const [first, ...rest] = result.visible?.trials ?? [];
  if (!result.visible || !first) return '';
  const { displayFps, count } = result.visible;
  const unseen = allRows(result).find((row) => row.count === first.count);
  const opening =
    `On screen, ${formatCount(first.count)} stars ran at ${formatFps(first.fps)} on a ` +
    `${Math.round(displayFps)} Hz display: ${formatMs(1000 / first.fps)} ms from frame to frame` +
    (unseen ? `, against ${formatMs(unseen.p50)} ms to draw one off screen.` : '.');
  if (count === first.count) {
    const capped = displayFps < HOLDS * result.fps ? `, as far as this display can show` : '';
    return `${opening} The count holds with compositing too${capped}.`;
  }
  const last = rest.at(-1) ?? first;
  const ending = `${formatCount(last.count)} stars ran at ${formatFps(last.fps)}`;
  return count
    ? `${opening} Showing the frames costs the difference. ${ending}, so that is the count to use.`
    : `${opening} No count held on screen: even ${ending}. Try a smaller size or pixel ratio.`;
}

export const describeDropped = (problem: string): string =>
  `Dropped from the link, and so not measured: ${problem}`;

/** Everything that a reader must know before trusting the answer. */
export const notesOf = (result: BenchmarkResult): string[] => [
  ...contradictionsIn(result),
  ...(result.dropped ?? []).map(describeDropped),
  ...result.notes,
];

/** What was measured, where and how. */
export function conditions(result: BenchmarkResult): string[] {
  const timings = [...new Set(result.rows.map((row) => row.timing))].join(' and ');
  const changes = changesOf(result.options);
  const caution = 'This is a software renderer: the CPU drew these frames, and a GPU would differ.';
  return [
    `Renderer: ${result.renderer}`,
    ...(result.software ? [caution] : []),
    `Browser: ${result.browser}`,
    `Preset ${nameOf(result)}, timed by ${timings || 'nothing'}`,
    ...(changes.length ? [`Changes: ${JSON.stringify(Object.fromEntries(changes))}`] : []),
    ...notesOf(result),
  ];
}
