import { specOf } from '../options/table.js';
import type { NumberSpec, ResolvedOptions } from '../options/table.js';
import { steadyCount } from '../sky/frame.js';
import type { Count, Layout, Look, Progress } from '../sky/frame.js';
import { layoutOf, sameLayout } from '../sky/layout.js';
import type { Scene } from '../sky/scene.js';
import { easeAlong, easeIn, easeOut, Tween } from './tween.js';

type Value = number | readonly number[];

/** A sky that is fading out. Only its brightness changes, and its stars go on moving. */
export interface Outgoing {
  layout: Layout;
  look: Look;
  count: Count;
  /** Its look when the present dissolve began. */
  from?: Look;
  /** The animator keeps this up. */
  progress?: Progress;
}

/** Each sky of a dissolve has its own GPU memory, so rapid changes drop the faintest. */
const MOST_OUTGOING = 2;

export const dimmed = (look: Look, gain: number): Look => ({
  ...look,
  brightness: look.brightness * gain,
});

/** An easing may overshoot, which must not give a negative size or a colour past white. */
export function withinRange(name: string, value: Value): Value {
  const { min = 0, max = 1, wraps } = specOf(name) as Partial<NumberSpec>;
  const clamp = (part: number): number => Math.max(min, Math.min(part, max));
  return wraps ? value : typeof value === 'number' ? clamp(value) : value.map(clamp);
}

/** The layout, look and count as they ease from one scene to the next. */
export class Transition {
  options: ResolvedOptions;
  layout: Layout;
  look: Look;
  count = steadyCount(0);
  settled = true;
  /** A layout cannot be eased, so the old sky fades out while the new one fades in. */
  outgoing: Outgoing[] = [];
  /** A feature may set this to replace the layout, look, count and outgoing skies at each change. */
  declare revise?: () => void;
  /** How far the new sky has faded in, from 0 to 1. */
  #dissolve = new Tween<number>(1);
  readonly #look = new Map<string, Tween<Value>>();
  readonly #solid = new Tween<number>(0);
  readonly #end = new Tween<number>(0);

  constructor(scene: Scene) {
    this.options = scene.options;
    this.layout = layoutOf(scene.options);
    this.look = scene.look;
    this.setScene(scene, 0);
  }

  /** `curve` is an easing, as `readTiming` gives it. */
  setScene({ options, look }: Scene, seconds: number, curve?: number[]): void {
    const layout = layoutOf(options);
    const rearranged = !this.revise && !sameLayout(this.layout, layout);
    if (rearranged) {
      const last = { layout: this.layout, look: this.look, count: this.count };
      this.outgoing = [...this.outgoing, last]
        .map((sky) => ({ ...sky, from: sky.look }))
        .sort((a, b) => b.look.brightness - a.look.brightness)
        .slice(0, MOST_OUTGOING);
      this.#dissolve = new Tween<number>(0);
      this.#dissolve.moveTo(1, seconds);
    }
    if (rearranged || !sameLayout(layout, this.layout)) this.layout = layout;
    this.options = options;
    for (const [name, value] of Object.entries<Value>(look)) {
      // A sky that fades in has its final look from the start. Both skies share the background.
      const fresh = rearranged && name !== 'background';
      const tween = (!fresh && this.#look.get(name)) || new Tween(value);
      const { wraps } = specOf(name) as NumberSpec;
      const turns = wraps && Math.round((+tween.target - +value) / 360);
      tween.moveTo(turns ? +value + 360 * turns : value, seconds, curve && easeAlong(curve));
      this.#look.set(name, tween);
    }
    this.publish();
  }

  /** One bound runs ahead of the other, and the stars between the two are part faded. */
  setCount(count: number, seconds: number): void {
    const [solid, end] = [this.#solid, this.#end];
    if (count === end.target) return;
    if (!this.#dissolve.value) seconds = 0;
    solid.moveTo(count, seconds, count > solid.value ? easeIn : easeOut);
    end.moveTo(count, seconds, count > end.value ? easeOut : easeIn);
    this.publish();
  }

  /** `Infinity` finishes everything at once. */
  advance(seconds: number): void {
    if (this.settled || !seconds) return;
    for (const tween of this.#tweens) tween.advance(seconds);
    this.publish();
  }

  get #tweens(): Tween<Value>[] {
    return [this.#dissolve, this.#solid, this.#end, ...this.#look.values()];
  }

  /** Works out the public members from the tweens. */
  publish(): void {
    const entries = [...this.#look].map(([name, { settled, value }]) => [
      name,
      settled ? value : withinRange(name, value),
    ]);
    this.look = dimmed(Object.fromEntries(entries), this.#dissolve.value);
    this.count = { solid: this.#solid.value, end: this.#end.value, target: this.#end.target };
    if (this.#dissolve.settled) this.outgoing = [];
    for (const sky of this.outgoing) sky.look = dimmed(sky.from as Look, 1 - this.#dissolve.value);
    this.settled = this.#tweens.every((tween) => tween.settled);
    this.revise?.();
  }
}
