import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { answerOf } from '../../bench/answer.js';
import { formatCount, formatMs } from '../../bench/format.js';
import { byId, setText } from '../dom.js';
import type { Figures } from './model.js';

const HEIGHT = 340;
const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

/** Each line takes its colour from its entry in the page's key. */
const colorOf = (name: string): string =>
  getComputedStyle(byId(`key-${name}`)).getPropertyValue('--ink');

const line = (stroke: string, extra?: uPlot.Series): uPlot.Series => ({
  stroke,
  width: 2,
  spanGaps: true,
  points: { show: true, size: 5, fill: stroke },
  ...extra,
});

const axis = (label: string, format: (value: number) => string): uPlot.Axis => ({
  label,
  stroke: '#a4adcb',
  grid: { stroke: '#171b30', width: 1 },
  values: (_, ticks) => ticks.map((tick) => (tick === null ? null : format(tick))),
});

/** Where the answer is marked: at its frame time on screen if it was checked there, or else at its p95. */
function markOf(figures: Figures | undefined): { count: number; ms: number } | undefined {
  const count = figures?.result && answerOf(figures.result);
  if (!count) return undefined;
  const trial = figures.result?.visible?.trials.find((tried) => tried.count === count);
  const ms = trial ? 1000 / trial.fps : figures.rows.find((row) => row.count === count)?.p95;
  return { count, ms: ms || 1000 / figures.fps };
}

const dot = (color: string, size: number): uPlot.Series =>
  line(color, { points: { show: true, size, fill: color } });

/** Frame time against count, on logarithmic axes. Returns the function that redraws it. */
export function createChart(container: HTMLElement): (run?: Figures, earlier?: Figures) => void {
  const faint = { width: 1, points: { show: false } };
  const chart = new uPlot(
    {
      width: container.clientWidth,
      height: HEIGHT,
      scales: { x: { time: false, distr: 3 }, y: { distr: 3 } },
      axes: [axis('Stars', compact.format), axis('Frame time, ms', String)],
      // The page has a key of its own, which names the runs and keeps its size.
      legend: { show: false },
      cursor: { show: false },
      series: [
        {},
        line(colorOf('floor'), faint),
        line(colorOf('p50'), faint),
        line(colorOf('earlier')),
        line(colorOf('p95')),
        line(colorOf('budget'), { ...faint, dash: [6, 5] }),
        dot(colorOf('earlier'), 11),
        dot(colorOf('answer'), 13),
      ],
    },
    undefined,
    container,
  );
  new ResizeObserver(() => chart.setSize({ width: container.clientWidth, height: HEIGHT })).observe(
    container,
  );

  return (run, earlier) => {
    const measured = [run, earlier].flatMap(
      (figures) => figures?.rows.map((row) => row.count) ?? [],
    );
    const marks = [earlier, run].map(markOf);
    const marked = marks.flatMap((mark) => mark?.count ?? []);
    const counts = [...new Set([1000, 100_000, ...measured, ...marked])].sort((a, b) => a - b);
    const column = (
      from: Figures | undefined,
      name: 'p50' | 'p95' | 'floorMs',
    ): (number | null)[] => {
      const times = new Map(from?.rows.map((row) => [row.count, row[name]]));
      // A coarse clock can read 0, which has no place on a logarithmic axis.
      return counts.map((count) => times.get(count) || null);
    };
    const fps = (run ?? earlier)?.fps ?? 60;
    const [earlierAnswer, answer] = marks.map((mark) => mark && `${formatCount(mark.count)} stars`);
    chart.setData([
      counts,
      column(run, 'floorMs'),
      column(run, 'p50'),
      column(earlier, 'p95'),
      column(run, 'p95'),
      counts.map(() => 1000 / fps),
      ...marks.map((mark) => counts.map((count) => (count === mark?.count ? mark.ms : null))),
    ]);
    setText(byId('chart-title'), run?.name ?? 'Frame time against count');
    setText(byId('key-budget'), `${fps} fps, or ${formatMs(1000 / fps)} ms`);
    setText(byId('key-answer'), answer ?? 'The answer');
    setText(
      byId('key-earlier'),
      `Earlier p95: ${earlier?.name}${earlierAnswer ? `. Its answer: ${earlierAnswer}` : ''}`,
    );
    byId('key-earlier').hidden = !earlier;
  };
}
