import type { LighthouseResult, LighthouseRow } from '../lighthouse/main.js';
import { table } from './markdown.js';
import { RESULTS, savedFiles, shortName } from './results.js';

const PAGES: Record<string, string | undefined> = {
  none: 'No sky',
  tsparticles: 'tsParticles',
  three: 'three.js',
};

const WORKER = /^worker-/;

function pageOf({ name }: LighthouseRow): string {
  const where = WORKER.test(name) ? 'in a worker' : "on the page's thread";
  return PAGES[name] ?? `\`${name.replace(WORKER, '')}\`, ${where}`;
}

/** The lowest and the highest, or one figure if they are the same. */
function spanOf(values: number[]): string {
  const ends = [Math.min(...values), Math.max(...values)].map(Math.round);
  return [...new Set(ends)].map((end) => end.toLocaleString('en-US')).join('–');
}

/** The presets that were scored in a worker share a row, and every other page has its own. */
function rowsOf(rows: LighthouseRow[]): string[][] {
  const scored = rows.filter((row) => 'score' in row);
  const cellsOf = (page: string, group: typeof scored): string[] => [
    page,
    spanOf(group.map(({ score }) => score)),
    spanOf(group.map(({ blockingMs }) => blockingMs)),
  ];
  const inWorker = scored.filter(({ name }) => WORKER.test(name));
  const shared = inWorker.length > 1 ? inWorker : [];
  return rows.flatMap((row) => {
    if ('error' in row) return [[pageOf(row), 'failed', '–']];
    if (row === shared[0]) return [cellsOf(`${shared.length} presets, each in a worker`, shared)];
    return shared.includes(row) ? [] : [cellsOf(pageOf(row), [row])];
  });
}

function section({ rows, renderer = 'unknown', software, versions }: LighthouseResult): string {
  const scored = rows.filter((row) => 'score' in row);
  const runs = spanOf(scored.map((row) => row.runs.length));
  const ours = scored.filter(({ name }) => !(name in PAGES));
  const shift = Math.max(0, ...ours.map(({ layoutShift }) => layoutShift)).toFixed(3);
  const kind = software ? 'the software renderer' : 'the GPU';
  return `${table(['Behind the heading', 'Score', 'Blocking time, ms'], rowsOf(rows))}

These are medians of ${runs} runs of Lighthouse ${versions.lighthouse}, on ${kind} ${shortName(renderer)}. The largest layout shift with starfield-gl was ${shift}.`;
}

/** A table for `lighthouse.json`, and for any other such as `lighthouse-gpu.json`. */
export function lighthouse(results = RESULTS): string {
  const sections = savedFiles<LighthouseResult>(results, /^lighthouse.*\.json$/).map(section);
  return sections.join('\n\n') || 'No scores are saved. `npm run lighthouse` prints them.';
}
