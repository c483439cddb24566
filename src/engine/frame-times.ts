import { FAR_BEHIND } from './limits.js';

/** One frame is late if it takes this many times its budget. */
export const LATE = 1.2;
/** Frames that are far behind are judged from the last few, over at least this long. */
const BRIEF_MS = 240;
const BRIEF_FRAMES = 4;
const BRIEF_LOAD = 1.3;
/** Frames this slow in all are judged from one fewer, so that the worst overloads are met soonest. */
const CRAWL_MS = 500;
/** Frames that are a little behind take this long to tell from chance. */
const LONG_MS = 700;
/** A hitch, such as a shader that compiles, is no overload. So over that span, a frame counts as at most this late. */
const LATEST = 2;

/** How far frames may fall short. They are behind only if they pass all three bounds. */
interface Tolerance {
  lateFrames: number;
  /** Their mean time over their budget. */
  load: number;
  /** How long they have been watched. */
  spanMs: number;
}

export const TOLERANCE: Tolerance = { lateFrames: 2, load: 1.09, spanMs: BRIEF_MS };
/** A step up must do better than other frames, or it would soon be cut again. */
export const TRIAL_TOLERANCE: Tolerance = { lateFrames: 1, load: 1.04, spanMs: LONG_MS };

interface Sample {
  frameMs: number;
  load: number;
}

const mean = (values: number[]): number =>
  values.reduce((total, value) => total + value, 0) / values.length;

/** The times between the latest frames. It tells a load that is too heavy from a hitch or two. */
export class FrameTimes {
  #samples: Sample[] = [];
  #spanMs = 0;
  #lateFrames = 0;

  /** Whether it has seen enough frames to say that they are on time. */
  get isFull(): boolean {
    return this.#spanMs >= LONG_MS && this.#samples.length >= BRIEF_FRAMES;
  }

  /** Whether it has seen a few frames, and none was late. */
  get isPromising(): boolean {
    return this.#spanMs >= BRIEF_MS && !this.#lateFrames;
  }

  get meanMs(): number {
    return this.#spanMs / this.#samples.length;
  }

  clear(): void {
    this.#samples = [];
    this.#spanMs = 0;
    this.#lateFrames = 0;
  }

  /** Takes the time since the last frame, and how many times its budget that frame took. */
  add(frameMs: number, load: number): void {
    const samples = this.#samples;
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

  /** Several of the last few frames are late, and together they are far behind. */
  #briefOverload(): number {
    const loads: number[] = [];
    let spanMs = 0;
    for (const { frameMs, load } of [...this.#samples].reverse()) {
      loads.push(load);
      spanMs += frameMs;
      const needed = spanMs < CRAWL_MS ? BRIEF_FRAMES : BRIEF_FRAMES - 1;
      if (spanMs < BRIEF_MS || loads.length < needed) continue;
      if (loads.filter((load) => load >= LATE).length < BRIEF_FRAMES - 1) return 0;
      // A load that has only just risen shows in the last two frames alone.
      const latest = Math.min(loads[0], loads[1]);
      if (latest > FAR_BEHIND) return latest;
      // The worst is left out, since it may hold a hitch as well.
      const overload = mean(loads.sort((a, b) => a - b).slice(0, -1));
      return overload > BRIEF_LOAD ? overload : 0;
    }
    return 0;
  }

  /** Frames are dropped now and then, as when they queue up behind a GPU that is a little too slow. */
  #longOverload(tolerance: Tolerance): number {
    if (this.#spanMs < tolerance.spanMs || this.#samples.length < BRIEF_FRAMES) return 0;
    const overload = mean(this.#samples.map(({ load }) => Math.min(load, LATEST)));
    return overload > tolerance.load ? overload : 0;
  }
}
