import { answerOf } from '../../bench/answer.js';
import { cellsOf, COLUMNS, conditions, formatCount } from '../../bench/format.js';
import { formatFps, verdictOf } from '../../bench/format.js';
import { make, setText } from '../dom.js';
import type { Figures } from './model.js';

function lineOf(count: number, verdict: string, cells: HTMLElement[]): [number, HTMLElement] {
  const first = [formatCount(count), verdict].map((text) => make('td', {}, text));
  return [count, make('tr', { 'data-holds': verdict }, ...first, ...cells)];
}

/** A line for each count that was timed off screen, and one for each that was tried on screen. */
function linesOf({ rows, fps, result }: Figures): HTMLElement[] {
  const timed = rows.map((row) => {
    const cells = cellsOf(row).map((text) => make('td', {}, text));
    return lineOf(row.count, verdictOf(row, fps, result), cells.slice(1));
  });
  const shown = (result?.visible?.trials ?? []).map((trial) => {
    const verdict = result && trial.count === answerOf(result) ? 'the most' : 'no';
    const text = `${formatFps(trial.fps)} on screen`;
    return lineOf(trial.count, verdict, [make('td', { colspan: `${COLUMNS.length - 1}` }, text)]);
  });
  return [...timed, ...shown].sort(([a], [b]) => a - b).map(([, line]) => line);
}

/** Fills a section's heading, table and list of conditions, or hides it if there are no figures. */
export function showTable(section: HTMLElement, title: string, figures?: Figures): void {
  const part = (selector: string): HTMLElement => section.querySelector(selector) as HTMLElement;
  section.hidden = !figures;
  if (!figures) return;
  const [stars, ...others] = COLUMNS;
  const heads = [stars, `Holds ${figures.fps} fps`, ...others].map((text) => make('th', {}, text));
  const head = make('thead', {}, make('tr', {}, ...heads));
  const notes = figures.result ? conditions(figures.result) : [];
  setText(part('h2'), title);
  // The scroller itself is kept, and with it the reader's focus and place.
  part('.scroller').ariaLabel = title;
  part('.scroller').replaceChildren(
    make('table', {}, head, make('tbody', {}, ...linesOf(figures))),
  );
  part('ul').replaceChildren(...notes.map((text) => make('li', {}, text)));
}
