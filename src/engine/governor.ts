import { Cadence, QUEUED_FRAMES } from './cadence.js';
import { FrameTimes, LATE } from './frame-times.js';
import type { Tolerance } from './frame-times.js';

/** What the governor can shed, in the order in which it tries them. */
const COSTS = ['detail', 'stars', 'pixels'] as const;
type Cost = (typeof COSTS)[number];

/** How much of a cost a frame has. */
export interface Demand {
  /** What the options ask for. It is 0 for a cost that this frame does not have. */
  wanted: number;
  /** Shedding below this would spoil the picture and save next to nothing. */
  least: number;
}
export type Demands = Record<Cost, Demand>;
type Limits = Readonly<Record<Cost, number>>;

/** What a frame tells the governor. */
export interface Observation {
  /** Since the last frame. */
  frameMs: number;
  /** The time between frames that `fpsLimit` or a slow sky asks for. */
  periodMs: number;
  demands: Demands;
  /** Whether the picture differs from the last by more than time. */
  changed: boolean;
  /** Whether stars are still fading to the last limit. */
  fading: boolean;
}

/** An overload is how many times its budget a frame takes. This is one, and the limits that led to it. */
interface Lateness {
  limits: Limits;
  overload: number;
}

interface StepUp {
  cost: Cost;
  /** Its limit before the step. */
  held: number;
}

/** One unbroken spell of late frames. */
interface Spell {
  /** The costs that have been cut in it. */
  tried: Cost[];
  atStart: Lateness;
  beforeLastCut: Lateness;
}

/** A step up must do better than other frames, or it would soon be cut again. */
const TOLERANCE: Tolerance = { lateFrames: 2, load: 1.09 };
const TRIAL_TOLERANCE: Tolerance = { lateFrames: 1, load: 1.04 };
/** A cut aims at this share of a frame's budget, since some of what a frame costs cannot be shed. */
const CUT_AIM = 0.7;
/** A cut saved nothing if frames then take more than this share of their time before it. */
const UNHELPED = 0.9;
/** Past this overload, the display's ticks are too fine to hide what a cut saves. */
const FAR_BEHIND = 2.4;
/** Past this, there is no time to try one cost after another. */
const CRAWLING = 6.5;
/** One step back up. The last step that holds is then above 75% of what the device can draw. */
const STEP = 1.3;
/** After a limit falls, this long passes before the next step up. */
const REST_MS = 2000;
/** What has failed is tried again this long after, if the picture has changed, and ever more rarely. */
const FIRST_RETRY_MS = 8000;
const RETRY_GROWTH = 5;
/** A picture that has not changed for this long has come to rest. */
const CALM_MS = 1000;

/**
 * Decides how much `count: 'auto'` may draw, from the time between frames alone. While frames are
 * late, it cuts one cost after another. Then it steps each back up, and if a step brings late frames,
 * it returns to the last that held.
 */
export class Governor {
  /** The most of each cost that a frame may have. */
  limits: Limits = { detail: Infinity, stars: Infinity, pixels: Infinity };
  readonly #cadence = new Cadence();
  readonly #times = new FrameTimes();
  /** The time that it has watched for. */
  #nowMs = 0;
  #framesToSkip = 0;
  /** The late frames that the present probe is to explain. */
  #suspect = { frameMs: 0, periodMs: 0 };
  #spell: Spell | undefined;
  /** True from when there was nothing left to shed, until the picture changes. */
  #exhausted = false;

  /** The step up that is on trial, and the last that passed. */
  #trial: StepUp | undefined;
  #passed: StepUp | undefined;
  #nextStepMs = 0;
  /** The costs whose last step failed. */
  readonly #blocked = new Set<Cost>();
  #blockedAtMs = 0;
  #retryMs = FIRST_RETRY_MS * RETRY_GROWTH;
  #changedAtMs = Infinity;

  /** While true, draw nothing, but go on observing. */
  get probing(): boolean {
    return this.#cadence.probing;
  }

  /** Whether it needs more frames to give back what it has shed. */
  isClimbing(demands: Demands): boolean {
    return this.#trial !== undefined || this.#nextToRaise(demands) !== undefined;
  }

  /** Forgets the frames seen since the last decision. Those that follow may start with no limits. */
  interrupt(): void {
    this.#times.clear();
    this.#cadence.cancelProbe();
    this.#framesToSkip = QUEUED_FRAMES;
  }

  observe({ frameMs, periodMs, demands, changed, fading }: Observation): void {
    this.#nowMs += frameMs;
    this.#noteChange(changed);
    if (this.probing) return this.#probe(frameMs, periodMs, demands);
    if (this.#framesToSkip) {
      // Frames that were queued when a limit fell say nothing of the new limit.
      if (!fading) this.#framesToSkip--;
      return;
    }

    const budgetMs = Math.max(this.#cadence.frameMs, periodMs);
    this.#times.add(frameMs, budgetMs);
    const overload = this.#times.overload(this.#trial ? TRIAL_TOLERANCE : TOLERANCE);
    if (overload) this.#late(overload, budgetMs, periodMs, demands);
    else if (!fading && this.#times.isFull) this.#onTime(demands);
    // A step is judged by the cadence that it began under.
    if (!this.#trial && !this.#exhausted) this.#cadence.age(frameMs);
  }

  /** What failed for one picture says little of the next, so it is soon tried again. */
  #noteChange(changed: boolean): void {
    if (changed) {
      this.#changedAtMs = this.#nowMs;
      this.#exhausted = false;
    } else if (this.#nowMs - this.#changedAtMs > CALM_MS) {
      this.#changedAtMs = Infinity;
      this.#retryMs = FIRST_RETRY_MS;
    }
  }

  #late(overload: number, budgetMs: number, periodMs: number, demands: Demands): void {
    // A queue of frames can hide a slight overload for the whole of a trial.
    const blamesLastStep = !this.#trial && overload < STEP;
    const step = blamesLastStep ? this.#passed : this.#trial;
    if (!this.#trial) this.#passed = undefined;
    this.#trial = undefined;
    this.#times.clear();
    if (step) this.limits = { ...this.limits, [step.cost]: step.held };

    // One step cannot put frames far behind, so then something else has changed.
    if (step && overload < FAR_BEHIND) {
      this.#blocked.add(step.cost);
      this.#blockedAtMs = this.#nowMs;
      this.#rest();
    } else if (this.#cadence.known) {
      this.#cut(overload, budgetMs, demands);
    } else {
      this.#suspect = { frameMs: overload * budgetMs, periodMs };
      this.#cadence.startProbe();
    }
  }

  #probe(tickMs: number, periodMs: number, demands: Demands): void {
    this.#cadence.addTick(tickMs, periodMs);
    if (this.probing) return;
    const budgetMs = Math.max(this.#cadence.frameMs, this.#suspect.periodMs);
    const overload = this.#suspect.frameMs / budgetMs;
    if (!this.#cadence.slow || overload > LATE) this.#cut(overload, budgetMs, demands);
  }

  #cut(overload: number, budgetMs: number, demands: Demands): void {
    const present = { limits: this.limits, overload };
    this.#spell ??= { tried: [], atStart: present, beforeLastCut: present };
    const spell = this.#spell;
    this.#passed = undefined;
    this.#blocked.clear();
    this.#rest();

    const drawn = (cost: Cost): number => Math.min(this.limits[cost], demands[cost].wanted);
    const cuttable = COSTS.filter((cost) => drawn(cost) > demands[cost].least);
    if (!cuttable.length) return this.#giveUp(spell, overload, budgetMs);
    const untried = cuttable.find((cost) => !spell.tried.includes(cost));
    const costs = untried && overload < CRAWLING ? [untried] : cuttable;

    // A cut that only spoilt the picture is undone, if there is something else to try.
    const wasUseless = overload > Math.max(FAR_BEHIND, UNHELPED * spell.beforeLastCut.overload);
    const before = untried && wasUseless ? spell.beforeLastCut.limits : this.limits;
    const limits = { ...before };
    for (const cost of costs) {
      // A coarser draft is the least loss, so it is cut deepest in the hope of sparing the rest.
      const share = (CUT_AIM / overload) ** (cost === 'detail' ? 2 : 1);
      limits[cost] = Math.max(share * drawn(cost), demands[cost].least);
    }
    this.limits = limits;
    spell.tried.push(...costs);
    spell.beforeLastCut = { limits: before, overload };
  }

  /** Frames are late with nothing left to shed, so their time is taken for the best that there is. */
  #giveUp({ atStart }: Spell, overload: number, budgetMs: number): void {
    if (overload > UNHELPED * atStart.overload) this.limits = atStart.limits;
    this.#spell = undefined;
    this.#exhausted = true;
    this.#cadence.assume(overload * budgetMs, FIRST_RETRY_MS);
  }

  #rest(): void {
    this.#framesToSkip = QUEUED_FRAMES;
    this.#nextStepMs = this.#nowMs + REST_MS;
  }

  #onTime(demands: Demands): void {
    if (this.#cadence.slow) this.#cadence.notice(this.#times.medianMs);
    if (this.#nowMs < this.#nextStepMs) return;
    this.#spell = undefined;
    if (this.#trial) this.#pass(this.#trial, demands);
    if (this.#blocked.size && this.#nowMs - this.#blockedAtMs > this.#retryMs) {
      this.#blocked.clear();
      this.#retryMs *= RETRY_GROWTH;
    }

    const cost = this.#nextToRaise(demands);
    if (!cost) return;
    this.#trial = { cost, held: this.limits[cost] };
    this.limits = { ...this.limits, [cost]: this.limits[cost] * STEP };
    this.#times.clear();
  }

  #pass(step: StepUp, demands: Demands): void {
    this.#trial = undefined;
    this.#passed = step;
    const isWhole = this.limits[step.cost] >= demands[step.cost].wanted;
    if (isWhole) this.limits = { ...this.limits, [step.cost]: Infinity };
  }

  /** Of the costs that may rise, the one that has lost most. */
  #nextToRaise(demands: Demands): Cost | undefined {
    const share = (cost: Cost): number => this.limits[cost] / demands[cost].wanted;
    const lowered = COSTS.filter((cost) => share(cost) < 1 && !this.#blocked.has(cost));
    return lowered.sort((a, b) => share(a) - share(b))[0];
  }
}
