import { shownFpsOf } from '../../bench/answer.js';
import { cellsOf, COLUMNS, conditions, formatCount } from '../../bench/format.js';
import { formatFps, verdictOf } from '../../bench/format.js';
import { make, setText } from '../dom.js';
import type { Figures } from './model.js';

const [STARS, ...TIMES] = COLUMNS;

function headOf({ fps, result }: Figures): HTMLElement {
  const shownFps = result && shownFpsOf(result);
  const onScreen = shownFps && shownFps !== fps ? ` (${shownFps} on screen)` : '';
  const texts = [STARS, `Holds ${fps} fps${onScreen}`, ...(shownFps ? ['Shown at'] : []), ...TIMES];
  return make('tr', {}, ...texts.map((text) => make('th', {}, text)));
}

/** One line for each count, whether it was timed off screen, tried on screen, or both. */
function linesOf({ rows, fps, result }: Figures): HTMLElement[] {
  const trials = result?.visible?.trials;
  const counts = new Set([...rows, ...(trials ?? [])].map(({ count }) => count));
  return [...counts]
    .sort((a, b) => a - b)
    .map((count) => {
      const row = rows.find((timed) => timed.count === count);
      const trial = trials?.find((tried) => tried.count === count);
      const verdict = verdictOf(row ?? { count }, fps, result);
      const shownAt = trial ? formatFps(trial.fps) : '–';
      const times = row ? cellsOf(row).slice(1) : TIMES.map(() => '–');
      const texts = [formatCount(count), verdict, ...(trials ? [shownAt] : []), ...times];
      return make('tr', { 'data-holds': verdict }, ...texts.map((text) => make('td', {}, text)));
    });
}

/** Fills a section's heading, table and list of conditions, or hides it if there are no figures. */
export function showTable(section: HTMLElement, title: string, figures?: Figures): void {
  const part = (selector: string): HTMLElement => section.querySelector(selector) as HTMLElement;
  section.hidden = !figures;
  if (!figures) return;
  const head = make('thead', {}, headOf(figures));
  const notes = figures.result ? conditions(figures.result) : [];
  setText(part('h2'), title);
  // The scroller itself is kept, and with it the reader's focus and place.
  part('.scroller').ariaLabel = title;
  part('.scroller').replaceChildren(
    make('table', {}, head, make('tbody', {}, ...linesOf(figures))),
  );
  part('ul').replaceChildren(...notes.map((text) => make('li', {}, text)));
}
