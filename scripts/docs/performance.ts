// The plain field's figures, from the runs of `npm run bench -- --peers`.
import { readFileSync } from 'node:fs';
import { frameRatio } from '../../benchmarks/rivals/report.js';
import type { ComparedResult, PeerRow } from '../../benchmarks/rivals/report.js';
import { formatCount, formatMs } from '../../src/bench/format.js';
import { parseResult } from '../../src/bench/result.js';
import { sizeAgainstBudget, sizeOf } from './imports.js';
import { table } from './markdown.js';
import { formatFigure, NAMES, RESULTS } from './results.js';

type SceneId = PeerRow['id'];

const runs = NAMES.map(
  (name) =>
    parseResult(readFileSync(`${RESULTS}/${name.toLowerCase()}.json`, 'utf8')) as ComparedResult,
);

const peerIn = ({ peers }: ComparedResult, id: SceneId): PeerRow =>
  peers.find((row) => row.id === id) as PeerRow;

const starsOf = (id: SceneId): string => formatCount(peerIn(runs[0], id).count);

export function softwareConditions(): string {
  const versions = new Set(runs.map(({ browser }) => /Chrome\/(\d+)/.exec(browser)?.[1]));
  const dates = new Set(runs.map(({ date }) => date.slice(0, 10)));
  return `The plain field ran in Chromium ${[...versions].join(' and ')}, on ${[...dates].join(' and ')}.`;
}

export function costs(): string {
  const [{ startups, rows }] = runs;
  const largest = rows[rows.length - 1];
  const bytes = Math.round(largest.bytes / largest.count);
  const longestTask = (run: ComparedResult): number =>
    Math.max(...run.startups.flatMap(({ startMs, presentMs }) => [startMs, presentMs]));
  const row = (what: string, cell: (run: ComparedResult) => string): string[] => [
    what,
    ...runs.map(cell),
  ];
  const measured = table(
    ['With no GPU', ...NAMES],
    [
      row('Stars of `cruise` at 60 fps', ({ maxStars }) => formatCount(maxStars ?? 0)),
      row(
        `Script time for a frame of ${starsOf('cruise')} stars`,
        (run) => `${formatMs(peerIn(run, 'cruise').scriptMs)} ms`,
      ),
      row("That frame's time over as many bare, still points", ({ peers }) =>
        formatFigure('×', frameRatio(peers, 'cruise', 'floor')[0]),
      ),
      row(
        `Longest task while ${formatCount(startups[0].count)} stars start`,
        (run) => `${formatMs(longestTask(run))} ms`,
      ),
    ],
  );
  return `Through Vite and gzipped, the main entry adds ${sizeAgainstBudget('index')}. \`starfield-gl/lite\` adds ${sizeAgainstBudget('lite')}, and \`starfield-gl/shader\` ${sizeAgainstBudget('shader')}. esbuild keeps unused parts of twgl.js, and makes the first two ${sizeOf('index', 'esbuild')} and ${sizeOf('lite', 'esbuild')}. A star takes ${bytes} bytes of GPU memory.\n\n${measured}`;
}

interface Rival {
  name: string;
  scene: SceneId;
  /** Our scene that draws the same picture. */
  ours: SceneId;
  inReadme?: boolean;
}

/** The galaxy's rival is left to the races, so that its figure stands once. */
const RIVALS: Rival[] = [
  { name: 'three.js, moved in a shader', scene: 'threeBoxWrap', ours: 'dots', inReadme: true },
  { name: 'three.js, moved on the CPU', scene: 'threeCpu', ours: 'dots', inReadme: true },
  { name: 'three.js, a sphere in free flight', scene: 'threeSphere', ours: 'free' },
  { name: 'PixiJS', scene: 'pixi', ours: 'dots', inReadme: true },
  { name: 'Canvas 2D', scene: 'canvas2d', ours: 'dots' },
  { name: 'tsParticles', scene: 'tsparticles', ours: 'fewDots', inReadme: true },
];

function speedTable(rivals: Rival[], withIntervals: boolean): string {
  const rows = rivals.map(({ name, scene, ours }) => [
    name,
    starsOf(scene),
    ...runs.map(({ peers }) => {
      const [value, low, high] = frameRatio(peers, scene, ours);
      return withIntervals ? formatFigure('×', value, low, high) : formatFigure('×', value);
    }),
  ]);
  return table(['Our speed over', 'Stars', ...NAMES], rows);
}

export const speedOverRivals = (): string => speedTable(RIVALS, true);

export const headline = (): string =>
  speedTable(
    RIVALS.filter(({ inReadme }) => inReadme),
    false,
  );
