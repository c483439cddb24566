import type { Stats } from './protocol.js';

const WINDOW_MS = 250;

/** Averages frame times into stats, a few times a second. */
export class Meter {
  #count = 0;
  #frameMs = 0;
  #frames = 0;
  #totalMs = 0;
  #taken = '';

  /** `elapsedMs` is 0 for a frame that is not one of a run. */
  record(count: number, elapsedMs: number): void {
    this.#totalMs += elapsedMs;
    if (elapsedMs) this.#frames++;
    if (this.#totalMs >= WINDOW_MS) {
      this.#frameMs = this.#totalMs / this.#frames;
      this.#totalMs = this.#frames = 0;
    }
    if (!elapsedMs || !this.#frames || !this.#count) this.#count = count;
  }

  stop(count: number): void {
    this.#count = count;
    this.#frameMs = this.#totalMs = this.#frames = 0;
  }

  /** The stats, if they have changed since they were last taken. */
  take(renderer: string): Stats | undefined {
    const frameMs = this.#frameMs;
    const stats = { count: this.#count, fps: frameMs && 1000 / frameMs, frameMs, renderer };
    return this.#taken === (this.#taken = JSON.stringify(stats)) ? undefined : stats;
  }
}
