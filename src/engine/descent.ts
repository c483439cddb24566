import { canCut, COSTS, cut, FAR_BEHIND } from './limits.js';
import type { Cost, Demands, Limits } from './limits.js';

/** A cut saved nothing if frames then take more than this share of their time before it. */
const UNHELPED = 0.9;
/** With frames as slow as this, there is no time to try one cost after another. */
const CRAWLING_MS = 100;
const REPEAT_FACTOR = 2;

/** An overload, and the limits that led to it. */
interface Lateness {
  limits: Limits;
  overload: number;
}

/** The cuts of one spell of late frames: each cost in its turn, and then all of them together. */
export class Descent {
  readonly #tried = new Set<Cost>();
  readonly #atStart: Lateness;
  #beforeLastCut: Lateness;

  constructor(limits: Limits, overload: number) {
    this.#atStart = { limits, overload };
    this.#beforeLastCut = this.#atStart;
  }

  /** The limits to try next, or undefined if there is nothing left to shed. */
  next(present: Limits, demands: Demands, overload: number, frameMs: number): Limits | undefined {
    const cuttable = COSTS.filter((cost) => canCut(cost, present, demands));
    if (!cuttable.length) return undefined;
    const untried = cuttable.find((cost) => !this.#tried.has(cost));
    const costs = untried && frameMs < CRAWLING_MS ? [untried] : cuttable;

    // A cut that only spoilt the picture is undone, if there is something else to try.
    const wasUseless = overload > Math.max(FAR_BEHIND, UNHELPED * this.#beforeLastCut.overload);
    let limits = untried && wasUseless ? this.#beforeLastCut.limits : present;
    this.#beforeLastCut = { limits, overload };
    for (const cost of costs) {
      // If one cut was not enough, much of a frame's time lies elsewhere, so the next is twice as deep.
      const isRepeat = this.#tried.has(cost);
      limits = cut(cost, limits, demands, isRepeat ? REPEAT_FACTOR * overload : overload);
      this.#tried.add(cost);
    }
    return limits;
  }

  /** The limits to keep if frames are late with all shed: those that it began with, if nothing helped. */
  giveUp(present: Limits, overload: number): Limits {
    return overload > UNHELPED * this.#atStart.overload ? this.#atStart.limits : present;
  }
}
