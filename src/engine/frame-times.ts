/** One frame is late if it takes this many times its budget. */
export const LATE = 1.2;
/** Frames that are far behind are judged from the last few, over at least this long. */
const BRIEF_MS = 240;
const BRIEF_FRAMES = 4;
/** Frames this slow in all are judged from one fewer, so that the worst overloads are met soonest. */
const CRAWL_MS = 500;
/** Frames that are a little behind take this long to tell from chance. */
const LONG_MS = 700;
/** A hitch, such as a shader that compiles, is no overload. So over that span, a frame counts as at most this late. */
const LATEST = 2;

/** How far frames may fall short over the long span. They are behind only if they pass both bounds. */
export interface Tolerance {
  lateFrames: number;
  /** Their mean time over their budget. */
  load: number;
}

interface Sample {
  frameMs: number;
  /** That time over the frame's budget. */
  load: number;
}

const mean = (values: number[]): number =>
  values.reduce((total, value) => total + value, 0) / values.length;
const ascending = (a: number, b: number): number => a - b;

/** The times between the latest frames. It tells a load that is too heavy from a hitch or two. */
export class FrameTimes {
  #samples: Sample[] = [];
  #spanMs = 0;
  #lateFrames = 0;

  /** Whether it has seen enough frames to say that they are on time. */
  get isFull(): boolean {
    return this.#spanMs >= LONG_MS;
  }

  get medianMs(): number {
    const times = this.#samples.map(({ frameMs }) => frameMs).sort(ascending);
    return times[Math.floor(times.length / 2)];
  }

  clear(): void {
    this.#samples = [];
    this.#spanMs = 0;
    this.#lateFrames = 0;
  }

  add(frameMs: number, budgetMs: number): void {
    const samples = this.#samples;
    const load = frameMs / budgetMs;
    samples.push({ frameMs, load });
    this.#spanMs += frameMs;
    if (load >= LATE) this.#lateFrames++;
    while (samples.length > BRIEF_FRAMES && this.#spanMs - samples[0].frameMs >= LONG_MS) {
      const oldest = samples.shift() as Sample;
      this.#spanMs -= oldest.frameMs;
      if (oldest.load >= LATE) this.#lateFrames--;
    }
  }

  /** How many times its budget a frame takes if the frames are behind, and otherwise 0. */
  overload(tolerance: Tolerance): number {
    if (this.#lateFrames <= tolerance.lateFrames) return 0;
    return this.#briefOverload() || this.#longOverload(tolerance);
  }

  /** Nearly all of the last few frames are late. */
  #briefOverload(): number {
    const loads: number[] = [];
    let spanMs = 0;
    for (const { frameMs, load } of [...this.#samples].reverse()) {
      loads.push(load);
      spanMs += frameMs;
      const needed = spanMs < CRAWL_MS ? BRIEF_FRAMES : BRIEF_FRAMES - 1;
      if (spanMs < BRIEF_MS || loads.length < needed) continue;
      loads.sort(ascending);
      const lowerQuartile = loads[Math.floor(loads.length / 4)];
      // The worst is left out, since it may hold a hitch as well.
      return lowerQuartile < LATE ? 0 : mean(loads.slice(0, -1));
    }
    return 0;
  }

  /** Frames are dropped now and then, as when they queue up behind a GPU that is a little too slow. */
  #longOverload(tolerance: Tolerance): number {
    if (!this.isFull) return 0;
    const overload = mean(this.#samples.map(({ load }) => Math.min(load, LATEST)));
    return overload > tolerance.load ? overload : 0;
  }
}
