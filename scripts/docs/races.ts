import type { RaceResult } from '../../benchmarks/race.js';
import { table } from './markdown.js';
import { formatFigure, RESULTS, savedFiles, shortName } from './results.js';

/** Each race's heading, and what its scenes are. A race that is not here gets only its figures. */
const RACES: Record<string, [title: string, method: string] | undefined> = {
  catalog: [
    'Your own stars',
    'A made-up catalogue is drawn from a moving camera, and three.js draws the same points. As in the real sky, most stars are faint. Those take one pixel here, while three.js draws every star two pixels wide.',
  ],
  figure: [
    'Figures',
    'The preset `cruise` is drawn with and without the word "Andromeda". On their way, the stars are at `gather: 0.6`.',
  ],
  flow: [
    'A flowing nebula',
    'The preset `nebula` is drawn with only 300 stars, so that the gas is nearly the whole frame.',
  ],
  space: [
    'Deep space',
    'The rows at 300 stars show the part of a frame that does not grow with the count. The three.js galaxy has no glow, dust or tone map. The rows at 400,000 stars or more have a third of the rounds.',
  ],
  sprites: [
    'Sprites and bursts',
    'A burst of confetti hangs in the air, and small pictures of a leaf fall. The rows on pixels show how alike the pictures were in size.',
  ],
  touch: [
    'Touch',
    'The pointer circles the middle of the canvas, with a reach of 150 pixels. The race fails unless both libraries clear the stars around it.',
  ],
};

function section(name: string, runs: RaceResult[]): string {
  const [title, method] = RACES[name] ?? [name, ''];
  const measures = new Set(runs.flatMap(({ figures }) => figures.map(({ what }) => what)));
  const rows = [...measures].map((what) => [
    what,
    ...runs.map(({ figures }) => {
      const figure = figures.find((other) => other.what === what);
      return figure ? formatFigure(figure.unit, figure.value, figure.low, figure.high) : '–';
    }),
  ]);
  const conditions = runs.map(
    ({ renderer, rounds, date }) =>
      `- ${rounds} rounds on \`${renderer}\`, on ${date.slice(0, 10)}.`,
  );
  return [
    `### ${title}`,
    `${method} The command is \`npm run race -- ${name}\`.`.trim(),
    table(['Measure', ...runs.map(({ renderer }) => shortName(renderer))], rows),
    conditions.join('\n'),
  ].join('\n\n');
}

/** A section for each race that is saved, with a column for each renderer that it ran on. */
export function races(results = RESULTS): string {
  const runsByRace = new Map<string, RaceResult[]>();
  for (const [[, name], run] of savedFiles<RaceResult>(`${results}/races`, /^(.+)-\w+\.json$/)) {
    // The files are sorted by name, and the other tables have SwiftShader before llvmpipe.
    runsByRace.set(name, [run, ...(runsByRace.get(name) ?? [])]);
  }
  const sections = [...runsByRace].map(([name, runs]) => section(name, runs));
  return sections.join('\n\n') || 'No race is saved. `npm run race` prints the figures.';
}
