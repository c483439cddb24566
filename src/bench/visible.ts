// Checks a result on a canvas that is shown, where the display's rate and compositing count too.
import { HOLDS, offScreenAnswerOf } from './answer.js';
import type { BenchmarkResult, OnScreenCheck } from './result.js';
import { bufferSize } from './settings.js';
import { createContext, designSubject, releaseContext } from './subjects.js';
import { percentile } from './timing.js';

const WARM_UP_FRAMES = 5;
const FEWEST_FRAMES = 8;
const IDLE_MS = 500;
const TRIAL_MS = 2000;
const MOST_TRIALS = 5;
const FEWEST_STARS = 100;

export interface Stand {
  /** Where the canvas goes while it is measured. */
  parent: Element;
  signal: AbortSignal;
  onTrial(count: number): void;
}

/** The time from each animation frame to the next, while `draw` runs in each. */
async function frameIntervals(
  draw: () => void,
  ms: number,
  signal: AbortSignal,
): Promise<number[]> {
  const stamps: number[] = [];
  const measured = (): number[] => stamps.slice(WARM_UP_FRAMES);
  const forget = (): void => {
    stamps.length = 0;
  };
  // A hidden tab gets no frames, so the gap would count as one.
  document.addEventListener('visibilitychange', forget);
  try {
    while (measured().length <= FEWEST_FRAMES || stamps[stamps.length - 1] - measured()[0] < ms) {
      stamps.push(await new Promise(requestAnimationFrame));
      signal.throwIfAborted();
      draw();
    }
  } finally {
    document.removeEventListener('visibilitychange', forget);
  }
  return measured()
    .slice(1)
    .map((stamp, at) => stamp - stamps[WARM_UP_FRAMES + at]);
}

/** Starts at the search's answer, and steps down until a count holds. */
export async function checkOnScreen(result: BenchmarkResult, stand: Stand): Promise<OnScreenCheck> {
  const { options = { preset: result.preset }, pixelRatio = 1, width, height } = result;
  const gl = createContext(...bufferSize({ width, height, pixelRatio }));
  const canvas = gl.canvas as HTMLCanvasElement;
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  stand.parent.append(canvas);

  async function rateAt(count: number): Promise<number> {
    stand.onTrial(count);
    const design = { options, path: result.path, pixelRatio };
    const sky = await designSubject(gl, design, count, stand.signal);
    try {
      while (!gl.isContextLost() && !sky.prepare()) {
        await new Promise(requestAnimationFrame);
        stand.signal.throwIfAborted();
      }
      const intervals = await frameIntervals(sky.draw, TRIAL_MS, stand.signal);
      // A lost context draws nothing at the full rate.
      if (gl.isContextLost()) throw new Error('The context was lost during the check. Try again.');
      return (1000 * intervals.length) / intervals.reduce((total, ms) => total + ms);
    } finally {
      sky.destroy();
    }
  }

  try {
    const idle = await frameIntervals(() => {}, IDLE_MS, stand.signal);
    const displayFps = 1000 / percentile(idle, 0.5);
    const target = Math.min(result.fps, displayFps);
    const trials: OnScreenCheck['trials'] = [];
    let count = offScreenAnswerOf(result) || FEWEST_STARS;
    while (trials.length < MOST_TRIALS) {
      const fps = await rateAt(count);
      trials.push({ count, fps });
      if (fps >= HOLDS * target) return { displayFps, trials, count };
      if (count <= FEWEST_STARS) break;
      // Part of a frame's cost stays whatever the count, so the cut is deeper than the shortfall.
      const fewer = 0.85 * count * (fps / target) ** 2;
      count = Math.max(Number(fewer.toPrecision(2)), FEWEST_STARS);
    }
    return { displayFps, trials, count: 0 };
  } finally {
    canvas.remove();
    releaseContext(gl);
  }
}
