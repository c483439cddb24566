import { formatCount, formatMs } from '../../src/bench/format.js';
import type { BenchmarkResult } from '../../src/bench/result.js';
import { percentile } from '../../src/bench/timing.js';

const SCENES = {
  dots: 'starfield-gl, 2 px dots',
  floor: 'The floor: static points, trivial shader',
  tileFloor: 'The limit: the floor in tile order',
  softFloor: 'Static points with the soft sprite',
  cruise: 'starfield-gl, cruise',
  warp: 'starfield-gl, warp',
  threeBoxWrap: 'three.js Points, box wrap in a shader',
  threeCpu: 'three.js Points, moved on the CPU',
  free: 'starfield-gl, dots in free flight',
  threeSphere: 'three.js Points, a whole sphere',
  pixi: 'PixiJS ParticleContainer',
  canvas2d: 'Canvas 2D',
  fewDots: 'starfield-gl, 2 px dots',
  tsparticles: 'tsParticles',
  smallFloor: 'The floor',
  smallCruise: 'starfield-gl, cruise',
  smallFree: 'starfield-gl, free flight',
  farSky: 'starfield-gl, the far sky alone',
  texture: 'One full-screen texture',
  largeFloor: 'The floor',
  clusters: 'starfield-gl, clusters',
  spiral: 'starfield-gl, spiral',
  largeFree: 'starfield-gl, free flight',
  threeGalaxy: 'three.js Points, a galaxy',
};

/** The picture that the rivals draw: 2 px stars of one brightness. */
export const DOTS = { preset: 'classic', size: 2, brightness: 1 } as const;

export interface PeerRow {
  id: keyof typeof SCENES;
  count: number;
  /** The stars counted from the pixels, where the sprite allows that. */
  seen: number | null;
  /** The share of the stars sent to the GPU that are in view, where that was counted. */
  inView?: number;
  p50: number;
  scriptMs: number;
  /** The frame time in each round. */
  roundMs: number[];
}

export interface Startup {
  count: number;
  /** The longest that the page's thread was held until the first frame had been issued. */
  startMs: number;
  /** The same, while that frame was being shown. */
  presentMs: number;
}

export interface ComparedResult extends BenchmarkResult {
  peers: PeerRow[];
  startups: Startup[];
}

export const PEER_COLUMNS = ['Scene', 'Stars', 'Seen in pixels', 'Frame ms', 'Script ms'];
export const sceneName = ({ id }: PeerRow): string => SCENES[id];

export const peerCells = (row: PeerRow): string[] => [
  sceneName(row),
  formatCount(row.count),
  row.seen === null ? '–' : formatCount(row.seen),
  formatMs(row.p50),
  formatMs(row.scriptMs),
];

/** A figure, with its 95% interval where it has one. */
type Estimate = [value: number, low?: number, high?: number];

/** The interval comes from ranks, so it assumes nothing about the shape of the noise. */
export function medianWithInterval(values: number[]): Estimate {
  const reach = Math.min(0.98 / Math.sqrt(values.length), 0.5);
  const at = (share: number): number => percentile(values, share);
  return [at(0.5), at(0.5 - reach), at(0.5 + reach)];
}

const peerIn = (peers: PeerRow[], id: PeerRow['id']): PeerRow =>
  peers.find((row) => row.id === id) as PeerRow;

/** The median of the rounds' own ratios, which cancels noise that drifts during the run. */
export function frameRatio(peers: PeerRow[], over: PeerRow['id'], under: PeerRow['id']): Estimate {
  const [above, below] = [over, under].map((id) => peerIn(peers, id).roundMs);
  return medianWithInterval(above.map((ms, round) => ms / below[round]));
}

function formatEstimate([value, low, high]: Estimate, unit: string, missed = false): string {
  const digits = value < 10 ? 2 : 1;
  const interval = low && high ? ` (${low.toFixed(digits)}–${high.toFixed(digits)})` : '';
  return `${value.toFixed(digits)}${unit}${interval}${missed ? ' missed' : ''}`;
}

/** Each target as [what is compared, the target, what was measured]. */
export function targetCells({ peers, rows, startups, renderer }: ComparedResult): string[][] {
  const either = (swiftShader: number, others: number): number =>
    /swiftshader/i.test(renderer) ? swiftShader : others;
  const at = (id: PeerRow['id']): string => formatCount(peerIn(peers, id).count);
  const note = (what: string, estimate: Estimate): string[] => [
    what,
    'none',
    formatEstimate(estimate, '×'),
  ];
  const ratio = (over: PeerRow['id'], under: PeerRow['id']): Estimate =>
    frameRatio(peers, over, under);
  const judge = (
    what: string,
    bound: '≤' | '≥',
    target: number,
    measured: number | Estimate,
    unit = '×',
  ): string[] => {
    const estimate: Estimate = typeof measured === 'number' ? [measured] : measured;
    const met = bound === '≤' ? estimate[0] <= target : estimate[0] >= target;
    return [what, `${bound} ${target}${unit}`, formatEstimate(estimate, unit, !met)];
  };
  const tenfold = rows.flatMap((small) =>
    rows.filter((row) => row.count === 10 * small.count).map((large) => ({ small, large })),
  );
  const worstGrowth = (what: string, name: 'p50' | 'bytes'): string[][] =>
    tenfold.length
      ? [
          judge(
            what,
            '≤',
            11,
            Math.max(...tenfold.map(({ small, large }) => large[name] / small[name])),
          ),
        ]
      : [];
  const counts = [rows[0], rows.at(-1)].map((row) => formatCount(row?.count ?? 0)).join(' to ');
  const starting = `Longest hold on the thread, starting ${formatCount(startups[0].count)} stars`;
  const holds = startups.map((startup) => Math.max(startup.startMs, startup.presentMs));
  return [
    judge('Cruise over the floor', '≤', either(0.9, 1), ratio('cruise', 'floor')),
    judge('Dots over the floor', '≤', either(0.95, 1.1), ratio('dots', 'floor')),
    judge('Warp over the floor', '≤', either(1.2, 1.3), ratio('warp', 'floor')),
    note('The limit: tile order over the floor', ratio('tileFloor', 'floor')),
    note('Static soft sprites over the floor', ratio('softFloor', 'floor')),
    judge(
      `Cruise over the floor, at ${at('smallFloor')}`,
      '≤',
      either(1.5, 1.7),
      ratio('smallCruise', 'smallFloor'),
    ),
    judge(
      `Clusters over the floor, at ${at('clusters')}`,
      '≤',
      1.5,
      ratio('clusters', 'largeFloor'),
    ),
    judge(`Spiral over the floor, at ${at('spiral')}`, '≤', 1.5, ratio('spiral', 'largeFloor')),
    judge("Spiral's speed over a three.js galaxy", '≥', 1, ratio('threeGalaxy', 'spiral')),
    judge('The far sky over one full-screen texture', '≤', 1, ratio('farSky', 'texture')),
    judge('Free flight over the floor', '≤', 1.3, ratio('free', 'floor')),
    judge("Free flight's speed over a three.js sphere", '≥', 2, ratio('threeSphere', 'free')),
    judge(
      'Free flight: stars sent that are in view',
      '≥',
      60,
      100 * (peerIn(peers, 'free').inView ?? 0),
      '%',
    ),
    judge(
      'Free flight: worst script time',
      '≤',
      0.5,
      Math.max(
        ...(['smallFree', 'free', 'largeFree'] as const).map((id) => peerIn(peers, id).scriptMs),
      ),
      ' ms',
    ),
    judge('Speed over three.js, CPU', '≥', either(1.15, 1.05), ratio('threeCpu', 'dots')),
    judge('Speed over three.js, box wrap', '≥', either(1.8, 1.6), ratio('threeBoxWrap', 'dots')),
    judge(
      'Script time of three.js, CPU, over ours',
      '≥',
      20,
      peerIn(peers, 'threeCpu').scriptMs / peerIn(peers, 'dots').scriptMs,
    ),
    judge('Speed over PixiJS', '≥', 2, ratio('pixi', 'dots')),
    judge('Speed over Canvas 2D', '≥', 2, ratio('canvas2d', 'dots')),
    judge('Speed over tsParticles', '≥', 5, ratio('tsparticles', 'fewDots')),
    judge(
      `Worst script time, ${counts} stars`,
      '≤',
      0.2,
      Math.max(...rows.map((row) => row.scriptMs)),
      ' ms',
    ),
    ...worstGrowth('Frame time for ten times the stars, worst', 'p50'),
    ...worstGrowth('Memory for ten times the stars, worst', 'bytes'),
    judge(`${starting}, median`, '≤', 50, percentile(holds, 0.5), ' ms'),
    judge(`The same, worst of ${holds.length} starts`, '≤', 50, Math.max(...holds), ' ms'),
  ];
}
