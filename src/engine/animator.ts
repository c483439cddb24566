import { featureList } from '../options/registry.js';
import type { Point, ResolvedOptions } from '../options/table.js';
import type { Frame, View } from '../sky/frame.js';
import { holdMs } from '../sky/pace.js';
import { progressAfter, START } from '../sky/progress.js';
import type { Scene } from '../sky/scene.js';
import type { EnginePart, FeatureState } from './feature-state.js';
import type { Change } from './protocol.js';
import { Transition } from './transition.js';

/** The pointer covers 63% of its way in this time. */
const POINTER_SECONDS = 0.25;
/** The same for a flight driven by scrolling. It is long enough to smooth out a wheel's steps. */
const SCROLL_SECONDS = 0.16;

/** Turns time and input into frames. It sums motion step by step, so a change of speed moves no star. */
export class Animator {
  readonly transition: Transition;
  pointerTarget: Point = [0, 0];
  /** Viewport heights scrolled, for `scrollTravel`. */
  scrollTarget = 0;
  reducedMotion = false;
  #pointer = this.pointerTarget;
  #scroll = 0;
  /** What scrolling adds to `speed`. */
  #scrollSpeed = 0;
  #progress = START;
  readonly #states = new Map<string, FeatureState>();
  readonly #countOf: (options: ResolvedOptions) => number;

  constructor(scene: Scene, countOf: (options: ResolvedOptions) => number) {
    this.transition = new Transition(scene);
    this.#countOf = countOf;
    this.#addStates();
  }

  get states(): FeatureState[] {
    return [...this.#states.values()];
  }

  /** Whether a feature is in the middle of a change of scene. */
  get transitioning(): boolean {
    return this.states.some((state) => state.transitioning);
  }

  setScene(scene: Scene, change: Change): void {
    // A feature that is imported late arrives with a new scene.
    this.#addStates();
    const takers = this.states.filter((state) => state.takeScene?.(scene, change));
    if (!takers.length) this.transition.setScene(scene, change.seconds, change.curve);
  }

  /** Tells the features that time has stopped, so that whatever waits for it ends. */
  interrupt(): void {
    for (const state of this.states) state.interrupt?.();
  }

  /** Hands a message to a feature's state. */
  deliver(name: string, message: unknown, reply: (value?: unknown) => void): void {
    this.#states.get(name)?.receive?.(message as never, reply);
  }

  /** How long this frame can stay on screen before anyone could tell. Infinity if nothing moves. */
  holdMs(frame: Frame): number {
    const { look, count } = frame;
    const followsPointer = look.pointer && this.#pointer !== this.pointerTarget;
    const followsScroll = look.scrollTravel && this.#scroll !== this.scrollTarget;
    if (!this.transition.settled || (count.end && (followsPointer || followsScroll))) return 0;
    return Math.min(
      holdMs(frame),
      ...this.states.map((state) => state.holdMs?.(frame) ?? Infinity),
    );
  }

  /** The stars move by `seconds`. Eases take `elapsed`, which is longer after a gap between frames. */
  advance(view: View, seconds: number, elapsed = seconds): void {
    const { scrollTravel } = this.transition.look;
    const behind = (this.scrollTarget - this.#scroll) * Math.exp(-elapsed / SCROLL_SECONDS);
    const scroll = this.scrollTarget - (Math.abs(behind * scrollTravel) < 1e-4 ? 0 : behind);
    const travelled = (scroll - this.#scroll) * scrollTravel;
    this.#scroll = scroll;
    this.#scrollSpeed = ((this.scrollTarget - scroll) * scrollTravel) / SCROLL_SECONDS;

    // Half at each end of the step, so that an eased speed travels alike at any frame rate.
    this.#move(view, seconds / 2, 0, travelled);
    this.transition.advance(elapsed);
    for (const state of this.states) state.advance?.(elapsed, seconds);
    this.#move(view, seconds / 2, 0);

    if (this.#pointer === this.pointerTarget) return;
    const kept = Math.exp(-elapsed / POINTER_SECONDS);
    const target = this.pointerTarget;
    const [x, y] = this.#pointer.map((at, axis) => (at - target[axis]) * kept);
    this.#pointer = Math.hypot(x, y) < 1e-3 ? target : [target[0] + x, target[1] + y];
  }

  addScroll(view: View, pixels: number): void {
    this.#move(view, 0, pixels);
  }

  /** Jumps to what the final options give after this time, with the page scrolled so far. */
  seek(view: View, seconds: number, scrollPixels = 0): void {
    this.advance(view, 0, Infinity);
    this.#progress = START;
    this.#move(view, seconds, scrollPixels, this.#scroll * this.transition.look.scrollTravel);
  }

  frame(view: View): Frame {
    const { options, layout, look, count, outgoing } = this.transition;
    const frame: Frame = {
      view,
      options,
      layout,
      // In a loop, speed decides where the stars are as well as how long their streaks are.
      look:
        this.#scrollSpeed && !layout.loop
          ? { ...look, speed: look.speed + this.#scrollSpeed }
          : look,
      count,
      variant: '',
      pointer: this.#pointer,
      reducedMotion: this.reducedMotion,
      ...this.#progress,
    };
    for (const state of this.states) state.apply?.(frame);
    if (outgoing.length) {
      frame.others = outgoing.map(({ progress, ...sky }) => ({
        ...frame,
        ...sky,
        ...progress,
        others: undefined,
        underneath: true,
      }));
    }
    return frame;
  }

  #addStates(): void {
    const host = { transition: this.transition, countOf: this.#countOf };
    for (const { name, state } of featureList<EnginePart>()) {
      if (state && !this.#states.has(name)) this.#states.set(name, state(host));
    }
  }

  #move(view: View, seconds: number, scrollPixels: number, scrollTravelled = 0): void {
    const from = this.#progress;
    for (const sky of this.transition.outgoing) {
      sky.progress = progressAfter(sky, view, seconds, scrollPixels, sky.progress ?? from);
    }
    // A feature may change the speed, as a jump does.
    const { layout, look } = this.transitioning ? this.frame(view) : this.transition;
    const sky = { layout, look, scrollTravelled };
    this.#progress = progressAfter(sky, view, seconds, scrollPixels, from);
  }
}
