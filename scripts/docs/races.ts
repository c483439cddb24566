// The races against other libraries, from the files of `npm run race -- --save`.
import type { Figure } from '../../benchmarks/heat.js';
import type { RaceResult } from '../../benchmarks/race.js';
import { table } from './markdown.js';
import { formatFigure, RESULTS, savedFiles, shortName } from './results.js';

/** A race's other figures stay in its file. */
const HEADLINE = /speed over/i;
const PROFILE = /as a share of/;

interface Outcome extends Figure {
  renderer: string;
}

const outcomesIn = (results: string, kind = HEADLINE): Outcome[] =>
  savedFiles<RaceResult>(`${results}/races`, /\.json$/).flatMap(({ renderer, figures }) =>
    figures
      .filter(({ what }) => kind.test(what))
      .map((figure) => ({ ...figure, renderer: shortName(renderer) })),
  );

/** One table, with a column for each renderer that any race ran on. */
function tableOf(heading: string, outcomes: Outcome[]): string {
  // Capitals sort first, so SwiftShader comes before llvmpipe, as in the other tables.
  const renderers = [...new Set(outcomes.map(({ renderer }) => renderer))].sort();
  const rows = [...new Set(outcomes.map(({ what }) => what))].map((what) => [
    what,
    ...renderers.map((renderer) => {
      const found = outcomes.find((other) => other.what === what && other.renderer === renderer);
      return found ? formatFigure(found.unit, found.value, found.low, found.high) : '–';
    }),
  ]);
  return table([heading, ...renderers], rows);
}

export function races(results = RESULTS): string {
  const outcomes = outcomesIn(results);
  if (!outcomes.length) return 'No race is saved. `npm run race` prints the figures.';
  return tableOf('Race', outcomes);
}

export const galaxyProfile = (): string => tableOf('Time', outcomesIn(RESULTS, PROFILE));

export function lostRaces(results = RESULTS): string {
  const lost = outcomesIn(results)
    .filter(({ value }) => value < 1)
    .map(
      ({ what, unit, value, renderer }) => `${what}, ${formatFigure(unit, value)} on ${renderer}`,
    );
  return lost.length ? `Still lost: ${lost.join('; ')}.` : 'No race is lost on either renderer.';
}
