import { steadyCount } from '../sky/frame.js';
import type { Count, Frame } from '../sky/frame.js';
import { mix } from './mix.js';
import { easeIn, easeOut } from './tween.js';

/** Stars that make frames late have to go quickly. They come back gently. */
const FADE_OUT_SECONDS = 0.15;
const FADE_IN_SECONDS = 0.4;
/** A cut to less than this share has no fade, since each frame of one would be far too late. */
const DEEP_CUT = 0.25;

const lesser = (a: Count, b: Count): Count => ({
  solid: Math.min(a.solid, b.solid),
  end: Math.min(a.end, b.end),
  target: Math.min(a.target, b.target),
});

/** Holds a frame's count under a limit, whatever eases or keyframes ask for, and fades as the limit moves. */
export class StarLimit {
  #limit: number;
  /** The limit as it is in this frame. */
  #bound: Count;
  #fade: { from: Count; to: number; progress: number } | undefined;
  /** The painter prepares again for a new count object, so each is cut once. */
  #cutCounts = new WeakMap<Count, Count>();

  constructor(limit: number) {
    this.#limit = limit;
    this.#bound = steadyCount(limit);
  }

  get fading(): boolean {
    return this.#fade !== undefined;
  }

  get lifted(): boolean {
    return this.#limit === Infinity;
  }

  /** The fade spans only the ranks that are `wanted`, since no others can be seen. */
  aim(limit: number, wanted: Count): void {
    if (limit === this.#limit) return;
    const from = lesser(this.#bound, wanted);
    const to = Math.min(limit, wanted.end);
    const atOnce = this.lifted || to === from.end || to < DEEP_CUT * from.end;
    this.#limit = limit;
    this.#fade = { from, to, progress: 0 };
    if (atOnce) this.advance(Infinity);
  }

  /** Takes the limit away at once. */
  lift(): void {
    if (this.lifted) return;
    this.#limit = Infinity;
    this.#fade = undefined;
    this.#setBound(steadyCount(Infinity));
  }

  advance(seconds: number): void {
    const fade = this.#fade;
    if (!fade) return;
    const { from, to } = fade;
    const rises = to > from.end;
    fade.progress += seconds / (rises ? FADE_IN_SECONDS : FADE_OUT_SECONDS);
    if (fade.progress >= 1) {
      this.#fade = undefined;
      this.#setBound(steadyCount(this.#limit));
      return;
    }
    // One bound runs ahead of the other, and the stars between the two are part faded.
    const [ahead, behind] = [easeOut(fade.progress), easeIn(fade.progress)];
    this.#setBound({
      solid: mix(from.solid, to, rises ? behind : ahead),
      end: mix(from.end, to, rises ? ahead : behind),
      target: this.#limit,
    });
  }

  apply(frame: Frame): Frame {
    if (!this.#binds(frame) && !frame.others?.some((other) => this.#binds(other))) return frame;
    const others = frame.others?.map((other) => this.apply(other));
    return { ...frame, count: this.#binds(frame) ? this.#cut(frame.count) : frame.count, others };
  }

  #binds({ count }: Frame): boolean {
    const { solid, target } = this.#bound;
    return count.end > solid || count.target > target;
  }

  #setBound(bound: Count): void {
    this.#bound = bound;
    this.#cutCounts = new WeakMap();
  }

  #cut(count: Count): Count {
    const cut = this.#cutCounts.get(count) ?? lesser(count, this.#bound);
    this.#cutCounts.set(count, cut);
    return cut;
  }
}
