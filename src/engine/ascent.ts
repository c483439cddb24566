import { COSTS } from './limits.js';
import type { Cost, Demands, Limits } from './limits.js';

/** One step up. The last step that holds is then above 75% of what the device can draw. */
const STEP = 1.3;
/** Stars rise by this factor instead, while nothing says that the device is short of time for them. */
const LEAP = 4;
/** After a limit falls, this long passes before the next step. */
const REST_MS = 2000;
/** A step that failed is tried again this long after if the picture has changed, and ever more rarely if not. */
const FIRST_RETRY_MS = 8000;
const RETRY_GROWTH = 5;
/** A picture that has not changed for this long has come to rest. */
const CALM_MS = 1000;

export interface StepUp {
  cost: Cost;
  /** Its limit before the step. */
  held: number;
  isLeap: boolean;
}

/** Raises the limits one step at a time, and remembers which steps held and which failed. */
export class Ascent {
  /** The step that is being tried. */
  trial: StepUp | undefined;
  #passed: StepUp | undefined;
  #leaps = true;
  /** The costs whose last step failed. */
  readonly #blocked = new Set<Cost>();
  #retryMs = FIRST_RETRY_MS * RETRY_GROWTH;
  /** The time since a limit last fell, since a step last failed, and since the picture last changed. */
  #restedMs = Infinity;
  #blockedMs = 0;
  #calmMs = Infinity;

  /** Whether a few quick frames are enough to go on. */
  get leaping(): boolean {
    return this.trial ? this.trial.isLeap : this.#leaps;
  }

  get rested(): boolean {
    return this.#restedMs >= REST_MS;
  }

  /** Whether it has a step to try, or one on trial. */
  isUnderWay(limits: Limits, demands: Demands): boolean {
    return this.trial !== undefined || this.#nextCost(limits, demands) !== undefined;
  }

  /** Lets time pass. `changed` says whether the picture differs from the last by more than time. */
  age(elapsedMs: number, changed: boolean): void {
    const wasChanging = this.#calmMs < CALM_MS;
    this.#restedMs += elapsedMs;
    this.#blockedMs += elapsedMs;
    this.#calmMs = changed ? 0 : this.#calmMs + elapsedMs;
    if (changed) this.forgetPassedStep();
    // What failed for one picture says little of the next.
    if (wasChanging && this.#calmMs >= CALM_MS) this.#retryMs = FIRST_RETRY_MS;
  }

  /** Call it when frames are on time. It passes any trial, and gives the limits of the next. */
  next(present: Limits, demands: Demands): Limits {
    const limits = this.trial ? this.#pass(this.trial, present, demands) : present;
    if (this.#blocked.size && this.#blockedMs > this.#retryMs) {
      this.#blocked.clear();
      this.#retryMs *= RETRY_GROWTH;
    }
    const cost = this.#nextCost(limits, demands);
    if (!cost) return limits;
    const held = limits[cost];
    const isLeap = cost === 'stars' && this.#leaps;
    this.trial = { cost, held, isLeap };
    return { ...limits, [cost]: held * (isLeap ? LEAP : STEP) };
  }

  /** Call it when frames are late. It gives the step that may be to blame, which is to be undone. */
  takeSuspect(overload: number): StepUp | undefined {
    const [trial, passed] = [this.trial, this.#passed];
    this.trial = undefined;
    if (trial) return trial;
    this.#passed = undefined;
    // A queue of frames can hide a slight overload for the whole of a trial.
    return overload < STEP ? passed : undefined;
  }

  /** Call it when late frames would have another cause than the last step that held. */
  forgetPassedStep(): void {
    this.#passed = undefined;
  }

  noteFailure({ cost, isLeap }: StepUp): void {
    this.#restedMs = 0;
    if (isLeap) {
      this.#leaps = false;
    } else {
      this.#blocked.add(cost);
      this.#blockedMs = 0;
    }
  }

  /** What was cut may rise again, and so may stars, since every other cut makes room for them. */
  noteCut(costs: Cost[]): void {
    this.#restedMs = 0;
    this.forgetPassedStep();
    for (const cost of [...costs, 'stars' as const]) this.#blocked.delete(cost);
    if (costs.includes('stars')) this.#leaps = false;
  }

  #pass(step: StepUp, limits: Limits, demands: Demands): Limits {
    this.trial = undefined;
    this.#passed = step;
    const { wanted } = demands[step.cost];
    if (!wanted || limits[step.cost] < wanted) return limits;
    // All that was shed is back. Only stars can grow so much at one change that they keep a limit.
    if (step.cost !== 'stars') return { ...limits, [step.cost]: Infinity };
    this.#leaps = true;
    return limits;
  }

  /** Of the costs that may rise, the one that has lost most. */
  #nextCost(limits: Limits, demands: Demands): Cost | undefined {
    const share = (cost: Cost): number => limits[cost] / demands[cost].wanted;
    const lowered = COSTS.filter((cost) => share(cost) < 1 && !this.#blocked.has(cost));
    // The draft of a picture that has come to rest will soon be gone, and would spoil a trial.
    const changing = this.#calmMs < CALM_MS;
    const lasting = lowered.filter((cost) => changing || !demands[cost].isDraft);
    return lasting.sort((a, b) => share(a) - share(b))[0];
  }
}
