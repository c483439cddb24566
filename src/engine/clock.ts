/** A frame that is this late means that the page was suspended, so the stars skip that time. */
const GAP_MS = 500;
const STEP_AFTER_GAP_MS = 1000 / 30;

export interface Step {
  /** Since the last frame. */
  elapsedMs: number;
  /** How much of that the stars move by. */
  motionMs: number;
  /** How much of it eases advance by. An ease that began while frames were skipped gets one tick. */
  easeMs: number;
}

/** Turns the display's ticks into steps of time, at no more than a given rate. */
export class Clock {
  #last: number | undefined;
  #due = 0;
  /** The time of the last tick, if frames were being skipped then. */
  #skipped: number | undefined;

  /** The next tick starts afresh, so that time stands still until then. */
  stop(): void {
    this.#last = undefined;
  }

  /** Gives undefined for a tick that comes too soon for the limit, or too soon to be seen. */
  tick(now: number, limitMs: number, holdMs = 0): Step | undefined {
    const periodMs = Math.max(limitMs, holdMs);
    const skipped = this.#skipped;
    this.#skipped = holdMs > limitMs ? now : undefined;
    const last = this.#last ?? now;
    // Ticks jitter: without slack, a limit of 60 would drop frames on a 60 Hz display.
    if (this.#last !== undefined && now < Math.min(this.#due, last + periodMs) - 2) return;
    // Counting from when the frame was due keeps the mean rate when it does not divide the display's.
    const onSchedule = this.#last !== undefined && Math.abs(now - this.#due) < periodMs;
    this.#due = (onSchedule ? this.#due : now) + periodMs;
    this.#last = now;
    const elapsedMs = Math.max(now - last, 0);
    const motionMs = elapsedMs > GAP_MS + periodMs ? STEP_AFTER_GAP_MS : elapsedMs;
    return { elapsedMs, motionMs, easeMs: Math.min(now - (skipped ?? last), elapsedMs) };
  }
}
