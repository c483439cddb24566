import { frameRatio, sceneName } from '../../benchmarks/rivals/report.js';
import type { ComparedResult, PeerRow } from '../../benchmarks/rivals/report.js';
import { cellsOf, COLUMNS, formatCount, formatMs } from '../../src/bench/format.js';
import { parseResult } from '../../src/bench/result.js';
import { percentile } from '../../src/bench/timing.js';
import { sizeOf } from './imports.js';
import { table } from './markdown.js';
import { formatFigure, NAMES, readResults } from './results.js';

type SceneId = PeerRow['id'];

const runs = readResults().map((text) => parseResult(text) as ComparedResult);

export function softwareConditions(): string {
  const lines = runs.map(({ renderer, browser, date }, at) => {
    const version = /Chrome\/(\d+)/.exec(browser)?.[1];
    return `- ${NAMES[at]}: \`${renderer}\`, in Chromium ${version}, on ${date.slice(0, 10)}.`;
  });
  return lines.join('\n');
}

const peerIn = ({ peers }: ComparedResult, id: SceneId): PeerRow =>
  peers.find((row) => row.id === id) as PeerRow;

/** A table with a column for each renderer. */
function byRenderer(head: string, rows: Record<string, (run: ComparedResult) => string>): string {
  const cells = Object.entries(rows).map(([what, cell]) => [what, ...runs.map(cell)]);
  return table([head, ...NAMES], cells);
}

export function costs(): string {
  const holds = ({ startups }: ComparedResult): number[] =>
    startups.map(({ startMs, presentMs }) => Math.max(startMs, presentMs));
  const [{ startups, rows }] = runs;
  const largest = rows[rows.length - 1];
  const bytes = Math.round(largest.bytes / largest.count);
  const stars = formatCount(peerIn(runs[0], 'cruise').count);
  const starting = `Longest task while ${formatCount(startups[0].count)} stars start`;
  const measured = byRenderer('With no GPU', {
    'Stars of `cruise` at 60 fps': ({ maxStars }) => formatCount(maxStars ?? 0),
    [`Script time for a frame of ${stars} stars`]: (run) =>
      `${formatMs(peerIn(run, 'cruise').scriptMs)} ms`,
    [`${starting}: median of ${startups.length} starts`]: (run) =>
      `${formatMs(percentile(holds(run), 0.5))} ms`,
    [`${starting}: worst`]: (run) => `${formatMs(Math.max(...holds(run)))} ms`,
  });
  return `The main entry adds ${sizeOf('index')} to an app, gzipped, and \`starfield-gl/lite\` adds ${sizeOf('lite')}. A star takes ${bytes} bytes of GPU memory.\n\n${measured}`;
}

/** Each row is the time of one scene over another's, at the count of the first. */
function ratios(head: string, pairs: [what: string, over: SceneId, under: SceneId][]): string {
  const rows = pairs.map(([what, over, under]) => [
    what,
    formatCount(peerIn(runs[0], over).count),
    ...runs.map(({ peers }) => formatFigure('×', ...frameRatio(peers, over, under))),
  ]);
  return table([head, 'Stars', ...NAMES], rows);
}

export const speedOverRivals = (): string =>
  ratios('The speed of starfield-gl over', [
    ['three.js points, wrapped in a box by a shader', 'threeBoxWrap', 'dots'],
    ['three.js points, moved on the CPU', 'threeCpu', 'dots'],
    ['A three.js sphere of stars, against free flight', 'threeSphere', 'free'],
    ['A three.js galaxy, against `spiral`', 'threeGalaxy', 'spiral'],
    ['PixiJS', 'pixi', 'dots'],
    ['Canvas 2D', 'canvas2d', 'dots'],
    ['tsParticles', 'tsparticles', 'fewDots'],
  ]);

export function timeOverFloor(): string {
  const inView = Math.round(100 * (peerIn(runs[0], 'free').inView ?? NaN));
  const measured = ratios("Frame time over the floor's", [
    ['`cruise`', 'cruise', 'floor'],
    ['`cruise`', 'smallCruise', 'smallFloor'],
    ['Plain dots', 'dots', 'floor'],
    ['`warp`', 'warp', 'floor'],
    ['Dots in free flight', 'free', 'floor'],
    ['`clusters`', 'clusters', 'largeFloor'],
    ['`spiral`', 'spiral', 'largeFloor'],
    ['Static points with the soft sprite', 'softFloor', 'floor'],
    ['The floor, sorted into tiles', 'tileFloor', 'floor'],
    ['The far sky alone, over one full-screen texture', 'farSky', 'texture'],
  ]);
  return `${measured}\n\nIn free flight, ${inView}% of the stars that are sent to the GPU are in view.`;
}

export function rivals(): string {
  const rows = runs[0].peers.map((row, at) => [
    sceneName(row),
    formatCount(row.count),
    ...runs.flatMap(({ peers }) => [peers[at].p50, peers[at].scriptMs].map(formatMs)),
  ]);
  return table(['Scene', 'Stars', ...NAMES.flatMap((name) => [`${name} ms`, 'Script ms'])], rows);
}

export function sweeps(): string {
  const sections = runs.map(
    ({ rows }, at) => `On ${NAMES[at]}:\n\n${table(COLUMNS, rows.map(cellsOf))}`,
  );
  return sections.join('\n\n');
}

export function headline(): string {
  const rivals = [
    ['three.js, wrapping the stars in a shader', 'threeBoxWrap', 'dots', 2],
    ['three.js, moving the stars on the CPU', 'threeCpu', 'dots', 2],
    ['PixiJS', 'pixi', 'dots', 2],
    ['tsParticles (at 20,000)', 'tsparticles', 'fewDots', 0],
  ] as const;
  const rows = rivals.map(([name, rival, ours, digits]) => [
    name,
    ...runs.map(({ peers }) => `**${frameRatio(peers, rival, ours)[0].toFixed(digits)}×**`),
  ]);
  return table(['Speed at 200,000 stars, compared with', ...NAMES], rows);
}

/** A bar for each scene at the full count, on each renderer. */
export function chart(): string {
  const scenes = runs[0].peers.filter((row) => row.count === runs[0].peers[0].count);
  const longest = Math.max(
    ...runs.flatMap(({ peers }) => peers.slice(0, scenes.length).map((row) => row.p50)),
  );
  const colors = ['#7c9cff', '#ffb877'];
  const bars = scenes.flatMap((scene, at) => {
    const top = 48 + 38 * at;
    const weight = sceneName(scene).startsWith('starfield') ? 700 : 400;
    return [
      `<text x="290" y="${top + 18}" text-anchor="end" font-weight="${weight}">${sceneName(scene)}</text>`,
      ...runs.map(({ peers }, run) => {
        const [width, y] = [Math.round((400 * peers[at].p50) / longest), top + 14 * run];
        return `<rect x="300" y="${y}" width="${width}" height="12" fill="${colors[run]}"/><text x="${306 + width}" y="${y + 10}" font-size="11">${formatMs(peers[at].p50)}</text>`;
      }),
    ];
  });
  const legend = NAMES.map((name, run) => `<tspan fill="${colors[run]}">${name}</tspan>`).join(
    ' and ',
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 ${58 + 38 * scenes.length}" font-family="sans-serif" font-size="13" fill="#e9edfb">`,
    '<rect width="100%" height="100%" rx="10" fill="#0b0e1e"/>',
    `<text x="20" y="28">Milliseconds a frame for ${formatCount(scenes[0].count)} stars, on the software renderers ${legend}. Shorter is better.</text>`,
    ...bars,
    '</svg>\n',
  ].join('\n');
}
