import type { LighthouseResult, LighthouseRow } from '../lighthouse/main.js';
import { table } from './markdown.js';
import { RESULTS, savedFiles } from './results.js';

const PAGES: Record<string, string | undefined> = {
  none: 'No sky',
  tsparticles: 'tsParticles',
  three: 'three.js',
};

function cellsOf(row: LighthouseRow): string[] {
  const preset = row.name.replace(/^worker-/, '');
  const where = preset === row.name ? "on the page's thread" : 'in a worker';
  const page = PAGES[row.name] ?? `\`${preset}\`, ${where}`;
  if ('error' in row) return [page, 'failed', '–', '–', '–'];
  return [
    page,
    String(row.score),
    Math.round(row.blockingMs).toLocaleString('en-US'),
    row.layoutShift.toFixed(3),
    String(row.runs.length),
  ];
}

function section({ rows, renderer, software, versions, date }: LighthouseResult): string {
  const named = Object.entries(versions).map(([name, version]) => `${name} ${version}`);
  const kind = software ? 'the software renderer' : 'the GPU';
  const head = ['Behind the heading', 'Score', 'Total blocking time, ms', 'Layout shift', 'Runs'];
  return `${table(head, rows.map(cellsOf))}

Each figure is the median of its runs, on ${kind} \`${renderer}\`, on ${date.slice(0, 10)}. The versions were ${named.join(', ')}.`;
}

/** A table for `lighthouse.json`, and for any other such as `lighthouse-gpu.json`. */
export function lighthouse(results = RESULTS): string {
  const saved = savedFiles<LighthouseResult>(results, /^lighthouse.*\.json$/);
  const sections = saved.map(([, result]) => section(result));
  return sections.join('\n\n') || 'No scores are saved. `npm run lighthouse` prints them.';
}
