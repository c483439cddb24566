const FRAME_MS = 1000 / 60;
/** Frames count as late when they take this many times as long as they should. */
const LATE = 1.3;
/** The ticks of a display that is saving power, at 30 Hz, fall within these bounds. */
const HALF_RATE_MS = [28, 37];
const WINDOW_MS = 300;
const RECOVER_AFTER_MS = 5000;
/** The least share of the stars, and of the pixels. */
const LOWEST = [1 / 32, 1 / 4];
/** A cut has helped if frames then take no more than this share of their time before it. */
const HELPED = 0.85;
/** Past this overload, the display's ticks are too fine to hide what a cut saves. */
const FAR_BEHIND = 2.4;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * Decides how much `count: 'auto'` may draw, from the time between frames alone.
 *
 * Slow frames are not proof of overload: the display may be saving power, or the page may be busy.
 * So before it sheds, it probes: it draws nothing for a few ticks, and times those. If they are just
 * as slow, drawing less would not help. A probe shows as a stutter, so it is skipped when frames
 * arrive at a steady 30 Hz and no tick has ever come faster.
 *
 * It sheds stars first, and changes between stars and pixels whenever a cut does not help.
 */
export class Governor {
  /** Of the stars, and of the pixels. The other arrays and `#kind` are in the same order. */
  readonly #shares = [1, 1];
  #floors = [...LOWEST];
  /** The last cut: what it shed, the share before it, and the frame time that led to it, or 0 if nothing was left to shed. */
  #kind = 0;
  #beforeCut = 1;
  #cutAtMs = Infinity;
  /** The shares' product stays below this. It falls when a recovery fails, so they cannot oscillate. */
  #ceiling = 1;
  #recovering = false;
  #cadenceMs = FRAME_MS;
  /** Slow ticks may have been a busy moment, so the probe is repeated at growing intervals. */
  #trustMs = 0;
  #nextTrustMs = 500;
  #onTimeMs = 0;
  /** The shortest tick since the last probe or the start. In both, some ticks draw nothing. */
  #shortestMs = Infinity;
  #lastMs = 0;
  #intervals: number[] = [];
  /** While probing, the frame time that started the probe. */
  #lateMs = 0;

  /** While true, draw nothing, but go on reporting intervals. */
  get probing(): boolean {
    return this.#lateMs > 0;
  }

  get starShare(): number {
    return this.#shares[0];
  }

  get pixelShare(): number {
    return this.#shares[1];
  }

  /** Forgets the frames seen since the last decision. */
  interrupt(): void {
    this.#intervals = [];
    this.#lateMs = 0;
  }

  /** `periodMs` is the interval that `fpsLimit` asks for. */
  observe(intervalMs: number, periodMs: number): void {
    const intervals = this.#intervals;
    intervals.push(intervalMs);
    // A late tick is followed by an early one, which says nothing of the display.
    const pairMs = (intervalMs + (this.#lastMs || intervalMs)) / 2;
    this.#shortestMs = Math.min(this.#shortestMs, pairMs);
    this.#lastMs = intervalMs;
    if (this.probing) return this.#probe(periodMs);
    const total = sum(intervals);
    if (total < WINDOW_MS || intervals.length < (total < 3 * WINDOW_MS ? 6 : 3)) return;
    this.interrupt();

    // Leave out the two worst frames: a hitch, such as a shader compiling, is not overload.
    const meanMs = sum(intervals.sort((a, b) => b - a).slice(2)) / (intervals.length - 2);
    this.#trustMs -= total;
    this.#cadenceMs = Math.max(this.#trustMs > 0 ? Math.min(this.#cadenceMs, meanMs) : 0, FRAME_MS);
    const halfRate = this.#shortestMs > HALF_RATE_MS[0] && meanMs < HALF_RATE_MS[1];
    if (!halfRate && meanMs > LATE * Math.max(this.#cadenceMs, periodMs)) {
      if (this.#cutAtMs) this.#lateMs = meanMs;
    } else if ((this.#onTimeMs += total) > RECOVER_AFTER_MS) {
      this.#onTimeMs = RECOVER_AFTER_MS / 2;
      this.#recover();
    }
  }

  #probe(periodMs: number): void {
    // The first ticks still wait for frames that were under way.
    if (this.#intervals.length < 5) return;
    this.#cadenceMs = Math.max(sum(this.#intervals.slice(3)) / 2, FRAME_MS);
    this.#shortestMs = this.#cadenceMs;
    const lateMs = this.#lateMs;
    const overload = lateMs / Math.max(this.#cadenceMs, periodMs);
    this.interrupt();
    this.#trustMs = this.#nextTrustMs;
    if (overload < LATE) return void (this.#nextTrustMs *= 6);
    this.#onTimeMs = 0;
    this.#shed(lateMs, overload);
    if (this.#recovering) this.#ceiling = this.starShare * this.pixelShare;
    this.#recovering = false;
  }

  #shed(lateMs: number, overload: number): void {
    const [shares, floors] = [this.#shares, this.#floors];
    let kind = this.#kind;
    if (lateMs > HELPED * this.#cutAtMs) {
      // The cut only spoilt the picture, so it is undone for good.
      if (overload > FAR_BEHIND) floors[kind] = shares[kind] = this.#beforeCut;
      kind ^= 1;
    }
    if (shares[kind] <= floors[kind]) kind ^= 1;
    this.#kind = kind;
    this.#beforeCut = shares[kind];
    this.#cutAtMs = shares[kind] > floors[kind] ? lateMs : 0;
    shares[kind] = Math.max(shares[kind] * Math.max(0.7 / overload, 0.1), floors[kind]);
  }

  #recover(): void {
    const gain = Math.min(this.#ceiling / (this.starShare * this.pixelShare), 1.4);
    // Sharpness comes back first.
    const kind = +(this.pixelShare < 1);
    this.#recovering = gain > 1.001;
    if (this.#recovering) this.#shares[kind] = Math.min(this.#shares[kind] * gain, 1);
    [this.#floors, this.#cutAtMs] = [[...LOWEST], Infinity];
  }
}
