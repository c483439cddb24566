import type { Stats } from './protocol.js';

const WINDOW_MS = 250;

/** Averages frame times into stats, a few times a second. */
export class Meter {
  #count = 0;
  #frameMs = 0;
  /** The frames of the window that is being filled, and their time. */
  #frames = 0;
  #totalMs = 0;
  #taken: Stats | undefined;

  /** Whether frames have followed one another for a whole window. */
  get isRunning(): boolean {
    return this.#frameMs > 0;
  }

  /** `elapsedMs` is 0 for a frame that is not one of a run. */
  record(count: number, elapsedMs: number): void {
    if (elapsedMs) {
      this.#frames++;
      this.#totalMs += elapsedMs;
    }
    const windowIsFull = this.#totalMs >= WINDOW_MS;
    if (windowIsFull) {
      this.#frameMs = this.#totalMs / this.#frames;
      this.#startWindow();
    }
    // In a run, the count changes only with the frame time, but the first stars are told at once.
    if (windowIsFull || !elapsedMs || !this.#count) this.#count = count;
  }

  stop(count: number): void {
    this.#count = count;
    this.#frameMs = 0;
    this.#startWindow();
  }

  /** The stats, if they have changed since they were last taken. */
  take(renderer: string): Stats | undefined {
    const [last, count, frameMs] = [this.#taken, this.#count, this.#frameMs];
    if (last?.count === count && last.frameMs === frameMs && last.renderer === renderer) return;
    this.#taken = { count, fps: frameMs ? 1000 / frameMs : 0, frameMs, renderer };
    return this.#taken;
  }

  #startWindow(): void {
    this.#frames = 0;
    this.#totalMs = 0;
  }
}
