/** A frame that is this late means that the page was suspended, so the stars skip that time. */
const GAP_MS = 500;
const STEP_AFTER_GAP_MS = 1000 / 30;
/** Ticks jitter: without slack, a limit of 60 would drop frames on a 60 Hz display. */
const SLACK_MS = 2;
/** A frame can hold up so many of the ticks that follow it. */
const TICKS_THAT_WAIT = 2;

export interface Step {
  /** Since the last frame. */
  elapsedMs: number;
  /** How much of that was meant to pass, and how much of it for `fpsLimit` alone. */
  periodMs: number;
  limitMs: number;
  /** The longest wait for a tick just after the last frame. The whole page waited as long. */
  stallMs: number;
  /** How much of it the stars move by. */
  motionMs: number;
  /** How much of it eases advance by. An ease that began while frames were skipped gets one tick. */
  easeMs: number;
}

/** Turns the display's ticks into steps of time, at no more than a given rate. */
export class Clock {
  /** When the last step was, and when the next is due. */
  #last: number | undefined;
  #due = 0;
  /** The time of the last tick and its hold, if frames were being skipped then. */
  #skipping: { now: number; holdMs: number } | undefined;
  #lastTick = 0;
  #ticksSinceStep = 0;
  #stallMs = 0;

  /** Call it on every tick, even one that is not given to `tick`. */
  watch(now: number): void {
    if (this.#ticksSinceStep < TICKS_THAT_WAIT) {
      this.#stallMs = Math.max(this.#stallMs, now - this.#lastTick);
    }
    this.#ticksSinceStep++;
    this.#lastTick = now;
  }

  /** The next tick starts afresh, so that time stands still until then. */
  stop(): void {
    this.#last = undefined;
  }

  /** Gives undefined for a tick that comes too soon for `limitMs`, or too soon to be seen by `holdMs`. */
  tick(now: number, limitMs: number, holdMs = 0): Step | undefined {
    const periodMs = Math.max(limitMs, holdMs);
    const last = this.#last;
    const skipping = this.#skipping;
    this.#skipping = holdMs > limitMs ? { now, holdMs } : undefined;
    if (last !== undefined && now < Math.min(this.#due, last + periodMs) - SLACK_MS) return;

    // Counting from when the frame was due keeps the mean rate when it does not divide the display's.
    const onSchedule = last !== undefined && Math.abs(now - this.#due) < periodMs;
    this.#due = (onSchedule ? this.#due : now) + periodMs;
    this.#last = now;
    const elapsedMs = Math.max(now - (last ?? now), 0);
    const stallMs = Math.min(this.#stallMs, elapsedMs);
    this.#stallMs = 0;
    this.#ticksSinceStep = 0;
    return {
      elapsedMs,
      limitMs,
      stallMs,
      periodMs: Math.max(periodMs, skipping?.holdMs ?? 0),
      motionMs: elapsedMs > GAP_MS + periodMs ? STEP_AFTER_GAP_MS : elapsedMs,
      easeMs: skipping ? Math.min(now - skipping.now, elapsedMs) : elapsedMs,
    };
  }
}
