import { OutOfMemory } from '../gl/memory.js';
import { ShaderError } from '../gl/programs.js';
import type { Program, Programs } from '../gl/programs.js';
import { featureList, offered } from '../options/registry.js';
import { withCommas } from '../options/suggest.js';
import { steadyCount } from '../sky/frame.js';
import type { Count, Frame, Layout, View } from '../sky/frame.js';
import { planFrame } from '../sky/plan.js';
import type { DrawPath } from '../sky/plan.js';
import { CannotDraw, SLOTS } from './pass.js';
import type { Accumulator, Job, Kit, MakePass, Pass, Passes, RenderPart } from './pass.js';
import { pointsPass } from './points.js';
import { quadsPass } from './quads.js';

const CORE_PASSES: Passes = { points: pointsPass, quads: quadsPass };

/** With no memory for its first count, a sky tries again with this share of it. */
const SHARE_TO_RETRY = 1 / 4;

export type Readiness = 'preparing' | 'ready' | 'failed';

/** The jobs for a run of frames that differ only in time. */
export interface Run {
  first: Frame;
  /** The count that is drawn, which is a smaller one if there was no memory for the frame's. */
  count: Count;
  jobs: Map<Pass, Job>;
  /** The programs that its jobs have asked for. */
  programs: Set<Program<object>>;
  /** Whether any of them uses the accumulator. */
  accumulates: boolean;
  readiness: Readiness;
}

const sameRun = (first: Frame | undefined, frame: Frame): boolean =>
  first?.view === frame.view &&
  first.layout === frame.layout &&
  first.look === frame.look &&
  first.count === frame.count &&
  first.variant === frame.variant &&
  first.underneath === frame.underneath;

const newRun = (first: Frame, count: Count): Run => ({
  first,
  count,
  jobs: new Map(),
  programs: new Set(),
  accumulates: false,
  readiness: 'preparing',
});

const mostStars = ({ end, target }: Count): number => Math.max(end, target);

/**
 * The passes and the GPU memory of one sky. It keeps the run that it last drew until the next one
 * is ready, so that it always has something to draw.
 */
export class Layer {
  /** The layout that it was last given. */
  layout: Layout | undefined;
  /** The run that it draws. */
  current: Run | undefined;
  readonly passes = new Map<MakePass, Pass>();
  /** The run that is to follow. */
  #next: Run | undefined;
  /** The fault that was last reported. A sky that goes on failing in one way says so once. */
  #fault = '';
  #accumulator: Accumulator | undefined;
  /** The run that was last planned, which is the one whose jobs may ask for the accumulator. */
  #planned: Run | undefined;
  readonly #kit: Kit;
  readonly #programs: Programs;
  readonly #path: DrawPath;
  readonly #onError: (error: Error) => void;

  constructor(kit: Omit<Kit, 'accumulate'>, path: DrawPath, onError: (error: Error) => void) {
    this.#kit = { ...kit, accumulate: (...job) => this.#accumulate(...job) };
    this.#programs = kit.programs;
    this.#path = path;
    this.#onError = onError;
  }

  get usesDetail(): boolean {
    for (const job of this.current?.jobs.values() ?? []) if (job.usesDetail?.()) return true;
    return false;
  }

  /** Whether the frame belongs to the current run. */
  holds(frame: Frame): boolean {
    return sameRun(this.current?.first, frame);
  }

  needs(program: Program<object>): boolean {
    return [this.current, this.#next].some((run) => run?.programs.has(program));
  }

  /** Works towards the frame's run, and uploads about `budget` stars. `commit` then makes it current. */
  prepare(frame: Frame, budget: number): Readiness {
    if (this.holds(frame)) return 'ready';
    const next = this.#next;
    const run = next && sameRun(next.first, frame) ? next : this.#begin(frame, frame.count);
    if (run.readiness === 'preparing') this.#work(run, budget);
    return (this.#next as Run).readiness;
  }

  /** Call it once `prepare` has said that the frame is ready. It is true if the run has changed. */
  commit(frame: Frame): boolean {
    if (this.holds(frame)) return false;
    const run = this.#next as Run;
    for (const pass of this.passes.values()) if (!run.jobs.has(pass)) pass.release?.();
    if (!run.accumulates) this.#accumulator?.release();
    this.current = run;
    this.#next = undefined;
    this.#fault = '';
    return true;
  }

  /** Does one short step from the current run's draft; true when its picture is finished. */
  refine(frame: Frame): boolean {
    const run = this.current as Run;
    this.#programs.asked = run.programs;
    const drawn = this.#inRun(frame);
    for (const job of run.jobs.values()) if (job.refine && !job.refine(drawn)) return false;
    return true;
  }

  /** Plans the current run again for another view. It draws the stars that are uploaded already. */
  fitTo(view: View): void {
    const { first, count } = this.current as Run;
    if (first.view === view) return;
    const run = newRun({ ...first, view }, count);
    try {
      this.#plan(run);
      for (const job of run.jobs.values()) job.prepare(0);
    } catch (error) {
      // The jobs make do with the memory that they have. The next run reports what is lacking.
      if (!(error instanceof OutOfMemory)) throw error;
    }
    this.current = run;
  }

  /** Draws the current run at the frame's time. With `load`, it first sets the run's steady uniforms. */
  draw(frame: Frame, load: boolean): void {
    const { jobs, programs } = this.current as Run;
    this.#programs.asked = programs;
    if (load) for (const job of jobs.values()) job.load?.();
    const drawn = this.#inRun(frame);
    for (const job of jobs.values()) job.draw(drawn);
  }

  release(): void {
    for (const pass of this.passes.values()) pass.release?.();
    this.#accumulator?.release();
  }

  /** The current run's own frame at this frame's time. */
  #inRun(frame: Frame): Frame {
    if (this.holds(frame)) return frame;
    const { first, count } = this.current as Run;
    const { options, between, layout, look, variant, underneath } = first;
    return { ...frame, options, between, layout, look, variant, underneath, count };
  }

  #begin(first: Frame, count: Count): Run {
    const run = newRun(first, count);
    this.#next = run;
    try {
      this.#plan(run);
    } catch (error) {
      this.#fail(run, error);
    }
    return run;
  }

  #work(run: Run, budget: number): void {
    this.#programs.asked = run.programs;
    try {
      // Every job takes its step, even after one that is not ready.
      const waiting = [...run.jobs.values()].filter((job) => !job.prepare(budget));
      this.#programs.compile();
      if (!waiting.length || budget === Infinity) run.readiness = 'ready';
    } catch (error) {
      if (error instanceof OutOfMemory) this.#makeDoWithFewer(run, budget);
      else this.#fail(run, error);
    }
  }

  #makeDoWithFewer(run: Run, budget: number): void {
    const wanted = withCommas(Math.round(mostStars(run.first.count)));
    this.#kit.refuse(`${wanted} stars. Lower count`);
    run.readiness = 'failed';
    const refused = mostStars(run.count);
    const last = this.current?.count;
    const fewer = last?.end ? last : steadyCount(Math.floor(refused * SHARE_TO_RETRY));
    // If fewer stars would not help, the last picture stays.
    if (mostStars(fewer) >= refused) return;
    const smaller = this.#begin(run.first, fewer);
    if (smaller.readiness === 'preparing') this.#work(smaller, budget);
  }

  /** A fault that a pass owns up to spoils only this run. Any other is thrown on. */
  #fail(run: Run, error: unknown): void {
    const message = this.#explain(error, run.first);
    if (message === undefined) throw error;
    run.readiness = 'failed';
    if (message === this.#fault) return;
    this.#fault = message;
    this.#onError(new CannotDraw(message));
  }

  #explain(error: unknown, first: Frame): string | undefined {
    if (error instanceof CannotDraw) return error.message;
    if (!(error instanceof ShaderError)) return undefined;
    const explanations = [...this.passes.values()].map((pass) => pass.explain?.(error, first));
    return explanations.find((explanation) => explanation !== undefined);
  }

  #accumulate(first: Frame, softness: number, makeJob: (precise: boolean) => Job): Job {
    this.#accumulator ??= offered('accumulator')[0]?.(this.#kit);
    const summed = this.#accumulator?.sum(first, softness, () => makeJob(true));
    if (!summed) return makeJob(false);
    (this.#planned as Run).accumulates = true;
    return summed;
  }

  #plan(run: Run): void {
    const { first, count, jobs, programs } = run;
    this.#planned = run;
    this.#programs.asked = programs;
    const passes = this.#passesFor(first);
    const frame = { ...first, count };
    const share = passes.reduce((left, pass) => left * (1 - (pass.share?.(frame) ?? 0)), 1);
    const modifiers = passes.flatMap((pass) => pass.modifier?.(frame, share) ?? []);
    const plan = { ...planFrame(frame, this.#path, share), modifiers };
    for (const pass of passes) {
      const job = pass.job(frame, plan);
      if (job) jobs.set(pass, job);
    }
  }

  /** The passes are looked up each time, so that a feature which is imported late joins in. */
  #passesFor({ underneath }: Frame): Pass[] {
    const sets = [CORE_PASSES, ...featureList<RenderPart>().map(({ passes }) => passes)];
    const slots = underneath ? SLOTS.slice(0, SLOTS.indexOf('lens')) : SLOTS;
    const makers = slots.flatMap((slot) => sets.flatMap((set) => set?.[slot] ?? []));
    return makers.map((make) => {
      const pass = this.passes.get(make) ?? make(this.#kit);
      this.passes.set(make, pass);
      return pass;
    });
  }
}
