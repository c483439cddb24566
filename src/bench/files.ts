// The two files that a result is saved as.
import { recommend } from './advice.js';
import { answerOf, offScreenAnswerOf, shownFpsOf } from './answer.js';
import { notesOf } from './format.js';
import { ROW_NUMBERS } from './result.js';
import type { BenchmarkResult } from './result.js';

/** `advice` is for whoever reads the file. A result that is loaded works it out again. */
export const toJson = (result: BenchmarkResult): string =>
  `${JSON.stringify({ ...result, advice: recommend(result) }, null, 2)}\n`;

function csvCell(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(4)));
  // A spreadsheet would run text that starts like a formula.
  const text = String(value ?? '').replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line for each count of the sweep and the search, with the conditions and the answer on each. */
export function toCsv(result: BenchmarkResult): string {
  const own = [...ROW_NUMBERS, 'timing'] as const;
  const { preset, path, width, height, software, renderer, browser, date, fps } = result;
  const advice = recommend(result);
  // Programs may read the columns by position, so new ones go at the end.
  const shared = {
    preset,
    path,
    width,
    height,
    software,
    renderer,
    browser,
    date,
    maxStars: answerOf(result),
    fps,
    pixelRatio: result.pixelRatio ?? 1,
    options: JSON.stringify(result.options ?? { preset }),
    checkedOnScreen: Boolean(result.visible),
    offScreenStars: offScreenAnswerOf(result),
    density: advice?.density,
    code: advice?.code,
    notes: notesOf(result).join(' '),
    shownFps: shownFpsOf(result),
    summary: advice?.summary,
  };
  const lines = (['rows', 'search'] as const).flatMap((list) =>
    result[list].map((row) => [
      ...own.map((name) => row[name]),
      list === 'rows' ? 'sweep' : list,
      ...Object.values(shared),
    ]),
  );
  return [[...own, 'phase', ...Object.keys(shared)], ...lines]
    .map((line) => `${line.map(csvCell).join()}\r\n`)
    .join('');
}
