import { featureList } from '../options/registry.js';
import type { Point, ResolvedOptions } from '../options/table.js';
import type { Frame, Layout, Progress, View } from '../sky/frame.js';
import { holdMs } from '../sky/pace.js';
import { progressAfter, START } from '../sky/progress.js';
import type { Scene } from '../sky/scene.js';
import type { EnginePart, FeatureState, StateHost } from './feature-state.js';
import { followPointer, followScroll, scrollSpeed } from './follower.js';
import type { Change, FeatureNews } from './protocol.js';
import type { Sky, Stage } from './stage.js';
import { Transition } from './transition.js';

type CountOf = (options: ResolvedOptions) => number;

/**
 * Turns options, time and input into frames. The caller's options are eased, a feature may stage
 * other skies in their place, and then every feature adds its members. Motion is summed step by
 * step, so a change of speed moves no star.
 */
export class Animator {
  pointerTarget: Point = [0, 0];
  /** Viewport heights scrolled, for `scrollTravel`. */
  scrollTarget = 0;
  #reducedMotion = false;
  #pointer = this.pointerTarget;
  #scroll = 0;
  /** What scrolling adds to `speed`. */
  #scrollSpeed = 0;
  #progress = START;
  /** A sky that is fading out goes on at its own speed. */
  #outgoingProgress = new WeakMap<Layout, Progress>();
  /** The caller's latest scene, and the change to it if that has yet to begin. */
  #scene: Scene;
  #delayed: Change | undefined;
  /** What a feature has staged, and the caller's own stage that it was staged for. */
  #staged: { own: Stage; stage: Stage } | undefined;
  readonly #transition: Transition;
  readonly #states = new Map<string, FeatureState>();
  readonly #sentNews = new Map<string, string | undefined>();
  readonly #countOf: CountOf;

  constructor(scene: Scene, countOf: CountOf) {
    this.#scene = scene;
    this.#transition = new Transition(scene);
    this.#countOf = countOf;
    this.#addStates();
  }

  get reducedMotion(): boolean {
    return this.#reducedMotion;
  }

  set reducedMotion(reduced: boolean) {
    if (reduced !== this.#reducedMotion) this.#staged = undefined;
    this.#reducedMotion = reduced;
  }

  get stage(): Stage {
    const { stage: own, look, count } = this.#transition;
    if (this.#staged?.own !== own) {
      // A feature may ask for a count while it stages, and that may depend on the options in force.
      this.#staged = { own, stage: own };
      let stage: Stage | undefined;
      for (const state of this.#states.values()) stage ??= state.stage?.(look, count);
      this.#staged = { own, stage: stage ?? own };
    }
    return this.#staged.stage;
  }

  /** The options in force: the nearest keyframe's, or else those that the sky is heading for. */
  get options(): ResolvedOptions {
    const { stage } = this;
    return stage === this.#transition.stage ? this.#scene.options : stage.options;
  }

  /** Whether a feature is in the middle of a change of scene. */
  get transitioning(): boolean {
    for (const state of this.#states.values()) if (state.transitioning) return true;
    return false;
  }

  /** Whether every ease, and every feature's change of scene, has ended. */
  get settled(): boolean {
    return this.#transition.settled && !this.transitioning;
  }

  setScene(scene: Scene, asked: Change): void {
    // A feature that is imported late arrives with a new scene.
    this.#addStates();
    let change = asked;
    for (const state of this.#states.values()) {
      change = state.sceneChanged?.(scene, asked) ?? change;
    }
    this.#scene = scene;
    this.#delayed = change;
    this.#advanceDelay(0);
  }

  /** Fades to the count that `countOf` now gives. Call it whenever that may have changed. */
  aimCount(seconds: number): void {
    this.#transition.setCount(this.#countOf(this.#scene.options), seconds);
    this.#staged = undefined;
  }

  /** Ends every ease at once. */
  finishEases(): void {
    this.#advanceDelay(Infinity);
    this.#transition.advance(Infinity);
  }

  /** Time has stopped, so whatever waits for it ends. An ordinary ease holds where it is. */
  interrupt(paused = false): void {
    if (this.#delayed) this.finishEases();
    const holds = paused && !this.#reducedMotion;
    for (const state of this.#states.values()) state.interrupt?.(holds);
  }

  /** Hands a message to a feature's state. */
  deliver(name: string, message: unknown, reply: (value?: unknown) => void): void {
    this.#states.get(name)?.receive?.(message as never, reply);
    this.#staged = undefined;
  }

  /** What the features have to tell their controllers of this frame, and have not yet told them. */
  takeNews(frame: Frame, drawn: boolean): FeatureNews[] {
    const fresh: FeatureNews[] = [];
    for (const [name, state] of this.#states) {
      if (!state.news) continue;
      const news = state.news(frame, drawn);
      const json = JSON.stringify(news);
      if (json !== this.#sentNews.get(name)) fresh.push({ type: 'news', name, news });
      this.#sentNews.set(name, json);
    }
    return fresh;
  }

  /** How long this frame can stay on screen before anyone could tell. Infinity if nothing moves. */
  holdMs(frame: Frame): number {
    const { look, count, others = [] } = frame;
    const followsPointer = look.pointer && this.#pointer !== this.pointerTarget;
    const followsScroll = look.scrollTravel && this.#scroll !== this.scrollTarget;
    if (!this.#transition.settled || (count.end && (followsPointer || followsScroll))) return 0;
    let shortest = Infinity;
    for (const sky of [frame, ...others.filter((other) => other.look.brightness)]) {
      shortest = Math.min(shortest, holdMs(sky));
      for (const state of this.#states.values()) {
        shortest = Math.min(shortest, state.holdMs?.(sky) ?? Infinity);
      }
    }
    return shortest;
  }

  /** The stars move by `seconds`. Eases take `elapsed`, which is longer after a gap between frames. */
  advance(view: View, seconds: number, elapsed = seconds): void {
    this.#scrollSpeed = 0;
    const travelled = this.#scroll === this.scrollTarget ? 0 : this.#followScroll(elapsed);
    this.#pointer = followPointer(this.#pointer, this.pointerTarget, elapsed);

    // Half at each end of the step, so that an eased speed travels alike at any frame rate.
    this.#move(view, seconds / 2, 0, travelled);
    this.#transition.advance(elapsed);
    this.#advanceDelay(elapsed);
    for (const state of this.#states.values()) state.advance?.(elapsed, seconds, view);
    this.#move(view, seconds / 2, 0);
  }

  addScroll(view: View, pixels: number): void {
    this.#move(view, 0, pixels);
  }

  /** Jumps to what the final options give after this time, with the page scrolled so far. */
  seek(view: View, seconds: number, scrollPixels = 0): void {
    this.advance(view, 0, Infinity);
    this.#progress = START;
    this.#move(view, seconds, scrollPixels, this.#scroll * this.stage.look.scrollTravel);
  }

  frame(view: View): Frame {
    const { stage } = this;
    const frame = this.#frameOf(stage, view, false);
    if (stage.others.length) {
      frame.others = stage.others.map((sky) => this.#frameOf(sky, view, true));
    }
    return frame;
  }

  #frameOf(sky: Sky, view: View, underneath: boolean): Frame {
    const { options, between } = this.stage;
    const { layout, look, count } = sky;
    const own = (underneath && this.#outgoingProgress.get(layout)) || this.#progress;
    // In a loop, speed decides where the stars are as well as how long their streaks are.
    const extraSpeed = layout.loop ? 0 : this.#scrollSpeed;
    const frame: Frame = {
      view,
      options,
      between,
      layout,
      look: extraSpeed ? { ...look, speed: look.speed + extraSpeed } : look,
      count,
      variant: '',
      underneath,
      pointer: this.#pointer,
      reducedMotion: this.#reducedMotion,
      ...(sky.progressAt?.(this.#progress, view) ?? own),
    };
    for (const state of this.#states.values()) {
      const added = state.addToFrame?.(frame);
      if (!added) continue;
      const variant = added.variant ? `${frame.variant}${added.variant} ` : frame.variant;
      Object.assign(frame, added, { variant });
    }
    return frame;
  }

  #addStates(): void {
    const known = new Map(this.#states);
    const host: StateHost = {
      stage: () => this.stage,
      reducedMotion: () => this.#reducedMotion,
      countOf: this.#countOf,
    };
    // The map is filled anew, so that a late feature takes its place in the features' order.
    this.#states.clear();
    for (const { name, state } of featureList<EnginePart>()) {
      if (state) this.#states.set(name, known.get(name) ?? state(host));
    }
  }

  /** Gives the seconds of travel at `speed` 1 that this step of the scroll is worth. */
  #followScroll(elapsed: number): number {
    const { scrollTravel } = this.stage.look;
    const before = this.#scroll;
    this.#scroll = followScroll(before, this.scrollTarget, scrollTravel, elapsed);
    this.#scrollSpeed = scrollSpeed(this.scrollTarget - this.#scroll, scrollTravel);
    return (this.#scroll - before) * scrollTravel;
  }

  #advanceDelay(elapsed: number): void {
    if (!this.#delayed) return;
    const { seconds, curve, delay = 0 } = this.#delayed;
    // Summed steps fall a hair short of the time that they add up to.
    const due = delay - elapsed < 1e-9;
    this.#delayed = due ? undefined : { ...this.#delayed, delay: delay - elapsed };
    if (due) this.#transition.setScene(this.#scene, seconds, curve);
  }

  #move(view: View, seconds: number, scrollPixels: number, scrollTravelled = 0): void {
    const from = this.#progress;
    for (const sky of this.#transition.stage.others) {
      const last = this.#outgoingProgress.get(sky.layout) ?? from;
      this.#outgoingProgress.set(sky.layout, progressAfter(sky, view, seconds, scrollPixels, last));
    }
    // A feature may change the speed, as a jump does.
    const { layout, look } = this.transitioning ? this.frame(view) : this.stage;
    const sky = { layout, look, scrollTravelled };
    this.#progress = progressAfter(sky, view, seconds, scrollPixels, from);
  }
}
