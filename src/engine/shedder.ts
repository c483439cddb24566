import type { Count, Frame } from '../sky/frame.js';
import { megapixels } from '../sky/geometry.js';
import type { Step } from './clock.js';
import { fewestStars } from './count.js';
import { Governor } from './governor.js';
import type { Demand, Demands } from './limits.js';
import { StarLimit } from './star-limit.js';

/** A draft with less than this share of its pixels is a blur. */
const LEAST_DETAIL = 1 / 16;
/** Late frames are noticed a little after their cause, so a bake may be blamed this long after its end. */
const DETAIL_BLAME_MS = 300;
const NO_DEMAND: Demand = { wanted: 0, least: 0 };

/** A frame as the options ask for it, and what else it would cost. */
export interface Load {
  frame: Frame;
  /** The buffer's pixels. */
  pixels: Demand;
  /** Whether a pass would shade fewer pixels for a lower `detail`. */
  usesDetail: boolean;
  isDraft: boolean;
}

const isAutomatic = ({ options }: Frame): boolean => options.count === 'auto';

const isEasing = ({ end, target }: Count): boolean => end !== target;

function starDemandOf(frame: Frame): Demand {
  // In a dissolve, the sky that is going may have the most stars, or the costliest.
  const shownOthers = frame.others?.filter(({ look }) => look.brightness > 0) ?? [];
  const counts = [frame, ...shownOthers].map(({ count }) => count);
  const wanted = Math.max(...counts.map(({ end }) => end));
  const sparsest = Math.min(...counts.map(({ end, target }) => Math.max(end, target) || wanted));
  return { wanted, least: fewestStars(frame.options, 1e6 * megapixels(frame.view), sparsest) };
}

function demandsOf(load: Load, usedDetailLately: boolean): Demands {
  const isDraft = load.isDraft || !load.usesDetail;
  return {
    detail: usedDetailLately ? { wanted: 1, least: LEAST_DETAIL, isDraft } : NO_DEMAND,
    stars: starDemandOf(load.frame),
    pixels: load.pixels,
  };
}

const differs = (last: Load, next: Load): boolean =>
  last.frame.look !== next.frame.look ||
  last.frame.layout !== next.frame.layout ||
  last.frame.eye !== next.frame.eye ||
  last.frame.variant !== next.frame.variant ||
  last.pixels.wanted !== next.pixels.wanted;

/** Carries out `count: 'auto'`: it shows the governor each frame's time, and holds frames to its limits. */
export class Shedder {
  readonly #governor = new Governor();
  readonly #stars = new StarLimit(this.#governor.limits.stars);
  #lastLoad: Load | undefined;
  #sinceDetailMs = Infinity;
  #climbing = false;

  get mostPixels(): number {
    return this.#governor.limits.pixels;
  }

  /** While true, the ticks are being timed with nothing drawn. */
  get probing(): boolean {
    return this.#governor.probing;
  }

  /** Whether it needs every tick. */
  get busy(): boolean {
    return this.#stars.fading || this.probing;
  }

  /** Whether it has more to give back, and needs frames to try that on. */
  get climbing(): boolean {
    return this.#climbing;
  }

  /** Takes a frame's load, and the step of time that followed it. */
  observe(load: Load, step: Step): void {
    if (!isAutomatic(load.frame)) return this.#letGo(load.frame.count);
    this.#sinceDetailMs = load.usesDetail ? 0 : this.#sinceDetailMs + step.elapsedMs;
    const demands = demandsOf(load, this.#sinceDetailMs < DETAIL_BLAME_MS);
    const last = this.#lastLoad ?? load;
    const changed = differs(last, load);
    const resized = last.pixels.wanted !== load.pixels.wanted;
    this.#lastLoad = load;
    this.#governor.observe({ step, demands, changed, resized, fading: this.#stars.fading });
    this.#climbing = this.#governor.isClimbing(demands);
    this.#aimStars(load.frame, demands.stars);
  }

  advance(seconds: number): void {
    this.#stars.advance(seconds);
  }

  apply(frame: Frame): Frame {
    if (!isAutomatic(frame)) return isEasing(frame.count) ? this.#stars.apply(frame) : frame;
    const { detail, stars } = this.#governor.limits;
    // Even a still sky then needs frames, to learn whether it may have more.
    if (frame.count.end > stars && frame.count !== this.#lastLoad?.frame.count) {
      this.#climbing = true;
    }
    // The first frame after a pause is not observed, and must not have all the stars of the still one.
    if (this.#stars.lifted) this.#aimStars(frame, starDemandOf(frame));
    const limited = this.#stars.apply(frame);
    if (detail >= 1) return limited;
    return { ...limited, detail, others: limited.others?.map((other) => ({ ...other, detail })) };
  }

  /** Call it while the sky is drawn in full. The limits hold again once it moves. */
  suspend(): void {
    this.#governor.interrupt();
    this.#stars.lift();
    this.#climbing = false;
  }

  /** Call it while time stands still for a sky that would be moving, as one that is out of view. */
  interrupt(): void {
    this.#governor.interrupt();
  }

  #aimStars({ count }: Frame, { wanted, least }: Demand): void {
    this.#stars.aim(Math.max(this.#governor.limits.stars, least), { ...count, end: wanted });
  }

  /** A numeric count is never cut, but an ease to it starts from the stars that were on screen. */
  #letGo(count: Count): void {
    if (!isEasing(count)) return this.suspend();
    this.interrupt();
    this.#climbing = false;
    this.#stars.aim(Math.max(this.#governor.limits.stars, count.target), count);
  }
}
