import { LATE } from './frame-times.js';

/** A faster display is no reason to shed, so this is the shortest time that a frame is asked to keep. */
const FRAME_MS = 1000 / 60;
/** The tick of a display that is saving power. */
const HALF_RATE_MS = 1000 / 30;
/** A probe ends after this many ticks, or sooner at two quick ones. */
const PROBE_TICKS = 6;
/** So many frames may be queued for the GPU, and a tick waits for them. */
export const QUEUED_FRAMES = 2;

/** How long a probe is believed. Each shows as a stutter, so a run of slow ones grows ever rarer. */
const QUICK_TICKS_FOR_MS = 3000;
const BUSY_PAGE_FOR_MS = 600;
const SLOW_DISPLAY_FOR_MS = 10_000;
const GROWTH = 5;

/**
 * How often frames can come at best. Slow frames are no proof of overload, since the display may
 * be saving power or the page may be busy. A probe finds out: it times a few ticks that draw nothing.
 */
export class Cadence {
  /** The best time between frames. */
  frameMs = FRAME_MS;
  /** How much longer that is believed. */
  #believedMs = 0;
  #slowProbes = 0;
  /** The ticks of the probe that is under way. */
  #ticks: number[] | undefined;

  /** Whether late frames can be blamed on their load with no new probe. */
  get known(): boolean {
    return this.#believedMs > 0;
  }

  get slow(): boolean {
    return this.frameMs > FRAME_MS;
  }

  get probing(): boolean {
    return this.#ticks !== undefined;
  }

  startProbe(): void {
    this.#ticks = [];
  }

  cancelProbe(): void {
    this.#ticks = undefined;
  }

  /** Takes one tick of a probe. `periodMs` is the time that `fpsLimit` puts between ticks. */
  addTick(tickMs: number, periodMs: number): void {
    const ticks = this.#ticks as number[];
    ticks.push(tickMs);
    if (ticks.length < 2) return;
    // A late tick may be followed by an early one, so they are taken in pairs.
    const pairMs = (ticks[ticks.length - 2] + tickMs) / 2;
    const quick = pairMs < LATE * Math.max(FRAME_MS, periodMs);
    if (!quick && ticks.length < PROBE_TICKS) return;

    this.#ticks = undefined;
    if (quick) {
      this.assume(FRAME_MS, QUICK_TICKS_FOR_MS);
      this.#slowProbes = 0;
      return;
    }
    const halfRate = ticks.slice(QUEUED_FRAMES).every((tick) => Math.abs(tick - HALF_RATE_MS) < 2);
    const firstMs = halfRate ? SLOW_DISPLAY_FOR_MS : BUSY_PAGE_FOR_MS;
    this.assume(pairMs, firstMs * GROWTH ** this.#slowProbes);
    this.#slowProbes++;
  }

  assume(frameMs: number, forMs: number): void {
    this.frameMs = frameMs;
    this.#believedMs = forMs;
  }

  /** Lets time pass. A belief that has run out gives way to 60 frames a second. */
  age(elapsedMs: number): void {
    this.#believedMs -= elapsedMs;
    if (!this.known) this.frameMs = FRAME_MS;
  }

  /** Takes the mean time of frames that are on time. Quicker ones disprove a slow cadence. */
  notice(frameMs: number): void {
    if (!this.slow || LATE * frameMs > this.frameMs) return;
    this.assume(FRAME_MS, 0);
    this.#slowProbes = 0;
  }
}
