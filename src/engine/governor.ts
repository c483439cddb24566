import { Ascent } from './ascent.js';
import { Cadence, QUEUED_FRAMES } from './cadence.js';
import type { Step } from './clock.js';
import { Descent } from './descent.js';
import { FrameTimes, LATE, TOLERANCE, TRIAL_TOLERANCE } from './frame-times.js';
import { COSTS, cut, FAR_BEHIND } from './limits.js';
import type { Demands, Limits } from './limits.js';

/**
 * Millions of stars would take a weak GPU a second over each frame, which is too long to wait for a
 * verdict. So a field starts from at most this many, and a quick device soon has the rest.
 */
const FIRST_STARS = 320_000;
/** Having shed all in vain, it tries again no sooner than this, and only once the picture has changed. */
const GIVE_UP_MS = 8000;
/** A bake that the governor itself has started may make frames late for this long. */
const LONGEST_BAKE_MS = 900;
const SLOWEST_TICK_MS = 40;

/** What a frame tells the governor. */
export interface Observation {
  step: Step;
  demands: Demands;
  /** Whether the picture differs from the last by more than time. */
  changed: boolean;
  /** Whether stars are still fading to the last limit. */
  fading: boolean;
  /** Whether the canvas was resized, which draws a frame even during a probe. */
  resized: boolean;
}

/** How long a frame took, and the time between frames that the options allowed it. */
interface Timing {
  frameMs: number;
  periodMs: number;
}

/**
 * Decides how much `count: 'auto'` may draw, from the time between frames alone. If frames are late,
 * and the cadence says that their load is to blame, it makes a descent: it cuts one cost after
 * another. Once they are on time it makes an ascent, and undoes any step that brings late frames.
 */
export class Governor {
  limits: Limits = { detail: Infinity, stars: FIRST_STARS, pixels: Infinity };
  readonly #times = new FrameTimes();
  readonly #cadence = new Cadence();
  readonly #ascent = new Ascent();
  #descent: Descent | undefined;
  #framesToSkip = 0;
  /** How much longer late frames are put down to a bake. */
  #bakeMs = 0;
  #wasAtStarLimit = false;
  /** The late frames that the present probe is to explain. */
  #unexplained: Timing = { frameMs: 0, periodMs: 0 };
  #hasGivenUp = false;

  /** While true, draw nothing, but go on observing. */
  get probing(): boolean {
    return this.#cadence.probing;
  }

  /** Whether it needs more frames to give back what it has shed. */
  isClimbing(demands: Demands): boolean {
    return this.#ascent.isUnderWay(this.limits, demands);
  }

  /** Forgets the frames seen so far. It also skips the next few, which may be drawn with no limits. */
  interrupt(): void {
    this.#times.clear();
    this.#cadence.cancelProbe();
    this.#framesToSkip = QUEUED_FRAMES;
  }

  observe(observation: Observation): void {
    const { step, demands, changed, fading, resized } = observation;
    this.#ascent.age(step.elapsedMs, changed);
    if (changed) this.#hasGivenUp = false;
    if (resized) this.#cadence.cancelProbe();
    if (this.probing) return this.#probe(step, demands);
    if (this.#framesToSkip) {
      if (!fading) this.#framesToSkip--;
      return;
    }

    // Going back to a resolution that held starts a bake, and that passes.
    this.#bakeMs = changed || !demands.detail.isDraft ? 0 : this.#bakeMs - step.elapsedMs;
    if (this.#bakeMs > 0) return;

    // Frames that had fewer stars than the limit say nothing of whether it may rise.
    const atStarLimit = demands.stars.wanted > this.limits.stars;
    if (atStarLimit && !this.#wasAtStarLimit) this.#times.clear();
    this.#wasAtStarLimit = atStarLimit;

    const timing = this.#timingOf(step);
    this.#times.add(step.elapsedMs, timing.frameMs / this.#budgetMs(timing));
    const overload = this.#times.overload(this.#ascent.trial ? TRIAL_TOLERANCE : TOLERANCE);
    if (overload) this.#late(overload, timing, observation);
    else if (!fading) this.#onTime(demands);
    // A step is judged by the cadence that it began under.
    if (!this.#ascent.trial && !this.#hasGivenUp) this.#ageCadence(step.elapsedMs);
  }

  #ageCadence(elapsedMs: number): void {
    const wasSlow = this.#cadence.slow;
    this.#cadence.age(elapsedMs);
    // Until the next probe, the same frames will seem late, and no step is to blame for that.
    if (wasSlow && !this.#cadence.slow) this.#ascent.forgetPassedStep();
  }

  /** A slow sky skips frames, but that gives the frames that it draws no right to hold up the page. */
  #timingOf({ elapsedMs, periodMs, stallMs, limitMs }: Step): Timing {
    const stall = { frameMs: stallMs, periodMs: limitMs };
    const stalled = periodMs > limitMs && stallMs >= LATE * this.#budgetMs(stall);
    return stalled ? stall : { frameMs: elapsedMs, periodMs };
  }

  #budgetMs({ periodMs }: Timing): number {
    return Math.max(this.#cadence.frameMs, periodMs);
  }

  #onTime(demands: Demands): void {
    const times = this.#times;
    const ascent = this.#ascent;
    if (!times.isFull && !(ascent.leaping && times.isPromising)) return;
    this.#cadence.notice(times.meanMs);
    if (!ascent.rested) return;
    this.#descent = undefined;
    this.limits = ascent.next(this.limits, demands);
    if (ascent.trial) times.clear();
  }

  #late(overload: number, timing: Timing, { demands, resized }: Observation): void {
    const ascent = this.#ascent;
    this.#times.clear();
    // A step in resolution starts a bake, which is not what is on trial.
    const { detail } = demands;
    const canHalveBake = Math.min(this.limits.detail, detail.wanted) > 2 * detail.least;
    if (ascent.trial?.cost === 'pixels' && canHalveBake) {
      return this.#lower(cut('detail', this.limits, demands, overload));
    }

    const suspect = ascent.takeSuspect(overload);
    if (suspect) {
      this.#lower({ ...this.limits, [suspect.cost]: suspect.held });
      const startsBake = suspect.cost === 'pixels';
      if (startsBake) this.#bakeMs = LONGEST_BAKE_MS;
      // One step cannot put frames far behind, so then something else has changed too.
      if (suspect.isLeap || startsBake || overload < FAR_BEHIND) {
        return ascent.noteFailure(suspect);
      }
    }

    const late = { frameMs: overload * this.#budgetMs(timing), periodMs: timing.periodMs };
    // While the window is dragged no tick is empty, but no display is as slow as this either.
    const needsNoProbe = this.#cadence.known || (resized && late.frameMs > SLOWEST_TICK_MS);
    if (needsNoProbe) return this.#descend(late, demands);
    this.#unexplained = late;
    this.#cadence.startProbe();
  }

  #probe({ elapsedMs, limitMs }: Step, demands: Demands): void {
    this.#cadence.addTick(elapsedMs, limitMs);
    if (this.probing) return;
    const late = this.#unexplained;
    const explained = this.#cadence.slow && late.frameMs < LATE * this.#budgetMs(late);
    if (!explained) this.#descend(late, demands);
  }

  #descend(late: Timing, demands: Demands): void {
    const before = this.limits;
    const overload = late.frameMs / this.#budgetMs(late);
    this.#descent ??= new Descent(before, overload);
    const lower = this.#descent.next(before, demands, overload, late.frameMs);
    this.#lower(lower ?? this.#descent.giveUp(before, overload));
    this.#ascent.noteCut(COSTS.filter((cost) => this.limits[cost] < before[cost]));
    if (lower) return;
    // With nothing left to shed, these frames' time is taken for the best that there is.
    this.#descent = undefined;
    this.#hasGivenUp = true;
    this.#cadence.assume(late.frameMs, GIVE_UP_MS);
  }

  /** Frames that are queued already say nothing of the new limits. */
  #lower(limits: Limits): void {
    this.limits = limits;
    this.#framesToSkip = QUEUED_FRAMES;
  }
}
