import { OutOfMemory } from '../gl/memory.js';
import { featureList, offered } from '../options/registry.js';
import { steadyCount } from '../sky/frame.js';
import type { Count, Frame, Layout } from '../sky/frame.js';
import { planFrame } from '../sky/plan.js';
import type { DrawPath } from '../sky/plan.js';
import { SLOTS } from './pass.js';
import type { Accumulator, Job, Kit, MakePass, Pass, Passes, RenderPart } from './pass.js';
import { pointsPass } from './points.js';
import { quadsPass } from './quads.js';

const CORE_PASSES: Passes = { points: pointsPass, quads: quadsPass };

/** The jobs for a run of frames that differ only in time. */
interface Run {
  first: Frame;
  /** The count that is drawn, which is a smaller one if there was no memory for the frame's. */
  count: Count;
  jobs: Map<Pass, Job>;
  /** Whether any of them uses the accumulator. */
  accumulates?: boolean;
}

export const sameRun = (first: Frame | undefined, frame: Frame): boolean =>
  first?.view === frame.view &&
  first.layout === frame.layout &&
  first.look === frame.look &&
  first.count === frame.count &&
  first.variant === frame.variant &&
  first.underneath === frame.underneath;

const mostStars = ({ end, target }: Count): number => Math.max(end, target);

/** The passes and the GPU memory of one sky. A painter has several only during a dissolve. */
export class Layer {
  /** The layout that it was last given. */
  layout: Layout | undefined;
  /** The run that can be drawn, and the one that is being prepared to follow it. */
  ready: Run | undefined;
  #next: Run | undefined;
  readonly passes = new Map<MakePass, Pass>();
  #accumulator: Accumulator | undefined;
  /** Whether the run that is being planned has used the accumulator. */
  #accumulates = false;
  readonly #kit: Kit;
  readonly #path: DrawPath;

  constructor(kit: Omit<Kit, 'accumulate'>, path: DrawPath) {
    this.#kit = { ...kit, accumulate: (...job) => this.#accumulate(...job) };
    this.#path = path;
  }

  /** Works towards the frame's run within a budget of stars; true once that run is the ready one. */
  prepare(frame: Frame, budget: number, count = frame.count): boolean {
    if (sameRun(this.ready?.first, frame)) return true;
    if (!sameRun(this.#next?.first, frame)) this.#next = this.#plan(frame, count);
    const run = this.#next as Run;
    try {
      const waiting = [...run.jobs.values()].filter((job) => !job.prepare(budget));
      this.#kit.programs.compile();
      if (waiting.length && budget < Infinity) return false;
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      const stars = mostStars(run.count);
      const last = this.ready ?? { count: steadyCount(0), jobs: new Map() };
      const wanted = Math.round(mostStars(frame.count)).toLocaleString('en-US');
      this.#kit.refuse(`${wanted} stars. Lower count`);
      this.#next = undefined;
      const fewer = last.count.end ? last.count : steadyCount(stars >> 2);
      if (stars > mostStars(fewer)) return this.prepare(frame, budget, fewer);
      // Fewer stars would not help, so the last picture stays.
      this.ready = { ...last, first: frame };
      return true;
    }
    for (const pass of this.passes.values()) if (!run.jobs.has(pass)) pass.release?.();
    if (!run.accumulates) this.#accumulator?.release();
    this.ready = run;
    return true;
  }

  release(): void {
    for (const pass of this.passes.values()) pass.release?.();
    this.#accumulator?.release();
  }

  #accumulate(first: Frame, softness: number, makeJob: (precise: boolean) => Job): Job {
    this.#accumulator ??= offered('accumulator')[0]?.(this.#kit);
    const summed = this.#accumulator?.sum(first, softness, () => makeJob(true));
    if (summed) this.#accumulates = true;
    return summed ?? makeJob(false);
  }

  #plan(first: Frame, count: Count): Run {
    // The passes are looked up each time, so that a feature which is imported late joins in.
    const sets = [CORE_PASSES, ...featureList<RenderPart>().map(({ passes }) => passes)];
    const slots = first.underneath ? SLOTS.slice(0, SLOTS.indexOf('lens')) : SLOTS;
    const passes = slots
      .flatMap((slot) => sets.flatMap((set) => set?.[slot] ?? []))
      .map((make) => {
        if (!this.passes.has(make)) this.passes.set(make, make(this.#kit));
        return this.passes.get(make) as Pass;
      });
    const frame = { ...first, count };
    const share = passes.reduce((left, pass) => left * (1 - (pass.share?.(frame) ?? 0)), 1);
    const modifiers = passes.flatMap((pass) => pass.modifier?.(frame) ?? []);
    const plan = { ...planFrame(frame, this.#path, share), modifiers };
    const jobs = new Map<Pass, Job>();
    this.#accumulates = false;
    for (const pass of passes) {
      const job = pass.job(frame, plan);
      if (job) jobs.set(pass, job);
    }
    return { first, count, jobs, accumulates: this.#accumulates };
  }
}
