import { clamp } from '../options/clamp.js';
import { specOf } from '../options/table.js';
import type { NumberSpec, ResolvedOptions } from '../options/table.js';
import type { Count, Layout, Look } from '../sky/frame.js';
import { layoutOf, sameLayout } from '../sky/layout.js';
import type { Scene } from '../sky/scene.js';
import { dimmed, lookOf, mixPart, partsOf, withSharedOf } from './mix.js';
import type { Part } from './mix.js';
import type { Sky, Stage } from './stage.js';
import { easeAlong, easeIn, easeOut, Tween } from './tween.js';
import type { Easing } from './tween.js';

/** Each sky of a dissolve has its own GPU memory, so rapid changes drop the faintest. */
const MOST_OUTGOING = 2;

/** The caller's own options, as they ease from one scene to the next. */
export class Transition {
  /** The eased look, at its full brightness. */
  look!: Look;
  count!: Count;
  stage!: Stage;
  settled = true;
  #options: ResolvedOptions;
  #layout: Layout;
  /** A layout cannot be eased, so the old skies fade out while the new one fades in. These are as they were when that began. */
  #outgoing: Sky[] = [];
  /** How far the new sky has faded in, from 0 to 1. */
  #dissolve = new Tween(1);
  readonly #parts = new Map<string, Tween<Part>>();
  /** The paths that the last scene had. Any other keeps its value until the ease ends. */
  #paths = new Set<string>();
  readonly #solid = new Tween(0);
  readonly #end = new Tween(0);

  constructor(scene: Scene) {
    this.#options = scene.options;
    this.#layout = layoutOf(scene.options);
    this.setScene(scene, 0);
  }

  /** `curve` is an easing, as `readTiming` gives it. */
  setScene({ options, look }: Scene, seconds: number, curve?: number[]): void {
    const easing = easeAlong(curve);
    const layout = layoutOf(options);
    const rearranged = !sameLayout(this.#layout, layout);
    if (rearranged) this.#startDissolve(seconds, easing);
    // A feature that is imported late adds options to the layout, and moves no star.
    if (rearranged || !sameLayout(layout, this.#layout)) this.#layout = layout;
    this.#options = options;

    const parts = partsOf(look);
    this.#paths = new Set(parts.keys());
    for (const [path, part] of parts) {
      // A sky that fades in has its final look from the start.
      if (rearranged && !specOf(path)?.shared) this.#parts.delete(path);
      this.#easePart(path, part, seconds, easing);
    }
    this.#publish();
  }

  /** One bound runs ahead of the other, and the stars between the two are part faded. */
  setCount(count: number, seconds: number): void {
    const solid = this.#solid;
    const end = this.#end;
    if (count === end.target) return;
    // A sky that has yet to fade in has no stars that could be seen to change.
    const duration = this.#dissolve.value ? seconds : 0;
    solid.moveTo(count, duration, count > solid.value ? easeIn : easeOut);
    end.moveTo(count, duration, count > end.value ? easeOut : easeIn);
    this.#publish();
  }

  /** `Infinity` finishes everything at once. */
  advance(seconds: number): void {
    if (this.settled || !seconds) return;
    for (const tween of this.#tweens) tween.advance(seconds);
    this.#publish();
  }

  get #tweens(): (Tween | Tween<Part>)[] {
    return [this.#dissolve, this.#solid, this.#end, ...this.#parts.values()];
  }

  #startDissolve(seconds: number, easing: Easing): void {
    const { layout, look, count, others } = this.stage;
    this.#outgoing = [...others, { layout, look, count }]
      .sort((a, b) => b.look.brightness - a.look.brightness)
      .slice(0, MOST_OUTGOING);
    this.#dissolve = new Tween(0);
    this.#dissolve.moveTo(1, seconds, (progress) => clamp(easing(progress)));
  }

  #easePart(path: string, target: Part, seconds: number, easing: Easing): void {
    const tween =
      this.#parts.get(path) ??
      new Tween(target, (from, to, share) => mixPart(path, from, to, share));
    this.#parts.set(path, tween);
    if ((specOf(path) as NumberSpec | undefined)?.wraps) {
      const turns = Math.round(((tween.target as number) - (target as number)) / 360);
      tween.moveTo((target as number) + 360 * turns, seconds, easing);
    } else {
      tween.moveTo(target, seconds, easing);
    }
  }

  /** Works out the public members from the tweens. */
  #publish(): void {
    this.settled = this.#tweens.every((tween) => tween.settled);
    if (this.#dissolve.settled) this.#outgoing = [];
    for (const path of this.#parts.keys()) {
      if (this.settled && !this.#paths.has(path)) this.#parts.delete(path);
    }
    const look = lookOf([...this.#parts].map(([path, { value }]) => [path, value]));
    const gain = this.#dissolve.value;
    this.look = look;
    this.count = { solid: this.#solid.value, end: this.#end.value, target: this.#end.target };
    this.stage = {
      options: this.#options,
      layout: this.#layout,
      look: dimmed(look, gain),
      count: this.count,
      others: this.#outgoing.map((sky) => ({
        ...sky,
        look: dimmed(withSharedOf(look, sky.look), 1 - gain),
      })),
    };
  }
}
