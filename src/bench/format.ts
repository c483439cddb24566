import type { Options } from '../options/table.js';
import { answerOf, contradictionsIn, offScreenAnswerOf, shownFpsOf } from './answer.js';
import type { BenchmarkResult, BenchmarkRow, OnScreenCheck } from './result.js';

export const formatCount = (count: number): string => count.toLocaleString('en-US');
export const formatRatio = (ratio: number): string => String(Number(ratio.toFixed(2)));
export const formatFps = (fps: number): string => `${fps.toFixed(fps < 10 ? 1 : 0)} fps`;

export function formatMs(ms: number): string {
  if (ms < 1) return ms.toFixed(2);
  return ms.toFixed(ms < 100 ? 1 : 0);
}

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

/** A count's one verdict. It has no `p95` if it was tried only on screen. */
export function verdictOf(
  { count, p95 = Infinity }: { count: number; p95?: number },
  fps: number,
  result?: BenchmarkResult,
): string {
  if (result && count === answerOf(result)) return 'the most';
  if (p95 > 1000 / fps) return 'no';
  return result?.visible && count > result.visible.count ? 'off screen only' : 'yes';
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
  const changes = length === 1 ? '1 change' : `${length} changes`;
  return [
    preset,
    length ? ` with ${changes}` : '',
    path === 'both' ? '' : `, ${path} alone`,
    `, ${width}×${height}`,
    pixelRatio === 1 ? '' : ` at ${formatRatio(pixelRatio)}×`,
  ].join('');
}

export function headline(result: BenchmarkResult, device = 'this device'): string {
  const fps = shownFpsOf(result) ?? result.fps;
  const count = answerOf(result);
  if (count === null) return `The search for the most stars at ${fps} fps did not finish`;
  if (count === 0) {
    const where = result.visible ? `${device}'s screen` : device;
    return `No count that was tried holds ${fps} fps on ${where}`;
  }
  const confirmed = result.visible ? ', confirmed on screen' : '';
  return `${formatCount(count)} stars at ${fps} fps on ${device}${confirmed}`;
}

function describeOutcome(result: BenchmarkResult, { trials, count }: OnScreenCheck): string {
  const last = trials[trials.length - 1];
  const ran = `${formatCount(last.count)} stars ran at ${formatFps(last.fps)}`;
  if (!count) return `No count held on screen: even ${ran}. Try a smaller size or pixel ratio.`;
  if (trials.length > 1) {
    return `Showing the frames costs the difference. ${ran}, so that is the count to use.`;
  }
  return offScreenAnswerOf(result)
    ? 'The count holds with compositing too.'
    : 'The count holds on screen, though its slowest frames were late off screen.';
}

/** How the sky on screen differed from the one that was timed off it. */
export function describeCheck(result: BenchmarkResult): string {
  const { visible, fps } = result;
  if (!visible?.trials.length) return '';
  const [first] = visible.trials;
  const unseen = allRows(result).find((row) => row.count === first.count);
  const opening =
    `On screen, ${formatCount(first.count)} stars ran at ${formatFps(first.fps)} on a ` +
    `${Math.round(visible.displayFps)} Hz display: ${formatMs(1000 / first.fps)} ms from frame to frame` +
    (unseen ? `, against ${formatMs(unseen.p50)} ms to draw one off screen.` : '.');
  const tooSlow =
    shownFpsOf(result) === fps
      ? ''
      : ` This display cannot show ${fps} fps, so that is not confirmed.`;
  return `${opening} ${describeOutcome(result, visible)}${tooSlow}`;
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
