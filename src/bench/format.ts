import { ROW_NUMBERS } from './result.js';
import type { BenchmarkResult, BenchmarkRow } from './result.js';

export const formatCount = (count: number): string => count.toLocaleString('en-US');
export const formatMs = (ms: number): string => ms.toFixed(ms < 1 ? 2 : ms < 100 ? 1 : 0);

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

export function headline({ maxStars, fps }: BenchmarkResult): string {
  if (maxStars === null) return `The search for the most stars at ${fps} fps did not finish`;
  if (maxStars === 0) return `No count that was tried holds ${fps} fps on this device`;
  return `${formatCount(maxStars)} stars at ${fps} fps on this device`;
}

/** What was measured, where and how. */
export function conditions(result: BenchmarkResult): string[] {
  const timings = [...new Set(result.rows.map((row) => row.timing))].join(' and ');
  const path = result.path === 'both' ? '' : `, ${result.path} alone`;
  const caution = 'This is a software renderer: the CPU drew these frames, and a GPU would differ.';
  return [
    `Renderer: ${result.renderer}`,
    ...(result.software ? [caution] : []),
    `Browser: ${result.browser}`,
    `Preset ${result.preset}${path}, ${result.width}×${result.height}, timed by ${timings || 'nothing'}`,
    ...result.notes,
  ];
}

function csvCell(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(4)));
  // A spreadsheet would run text that starts like a formula.
  const text = String(value).replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line for each count of the sweep and the search, with the run's conditions on each. */
export function toCsv(result: BenchmarkResult): string {
  const own = [...ROW_NUMBERS, 'timing'] as const;
  const shared = [
    'preset',
    'path',
    'width',
    'height',
    'software',
    'renderer',
    'browser',
    'date',
  ] as const;
  const lines = (['rows', 'search'] as const).flatMap((list) =>
    result[list].map((row) => [
      ...own.map((name) => row[name]),
      list === 'rows' ? 'sweep' : list,
      ...shared.map((name) => result[name]),
    ]),
  );
  return [[...own, 'phase', ...shared], ...lines]
    .map((line) => `${line.map(csvCell).join()}\r\n`)
    .join('');
}
