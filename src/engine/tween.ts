import { mix } from './mix.js';

export type Easing = (progress: number) => number;

export const linear: Easing = (t) => t;
export const easeInOut: Easing = (t) => t * t * (3 - 2 * t);
export const easeIn: Easing = (t) => t * t;
export const easeOut: Easing = (t) => t * (2 - t);
/** For a tween that is given a new target midway. It starts at speed, so it can track a moving target. */
const easeOnward: Easing = (t) => t + t * t * (1 - t);

/** Joins even samples of a curve with straight lines. With no curve, it gives `otherwise`. */
export function easeAlong(curve: readonly number[] | undefined, otherwise = easeInOut): Easing {
  if (!curve) return otherwise;
  return (t) => {
    const at = t * (curve.length - 1);
    return mix(curve[Math.floor(at)], curve[Math.ceil(at)], at % 1);
  };
}

type Mixer<Value> = (from: Value, to: Value, share: number) => Value;

/** A value on its way to a target. A new target starts from where the value is. */
export class Tween<Value = number> {
  value: Value;
  target: Value;
  #from: Value;
  #progress = 1;
  #seconds = 0;
  #easing = easeInOut;
  readonly #mix: Mixer<Value>;

  /** Only a value that is not a number or a list of numbers needs a `mixer`. */
  constructor(value: Value, mixer = mix as unknown as Mixer<Value>) {
    this.value = value;
    this.target = value;
    this.#from = value;
    this.#mix = mixer;
  }

  get settled(): boolean {
    return this.#progress === 1;
  }

  /** Being sent where it is already going changes nothing, so other options can be set midway. */
  moveTo(target: Value, seconds: number, easing = easeInOut): void {
    if (target === this.target || JSON.stringify(target) === JSON.stringify(this.target)) return;
    const startsSlowly = easing === easeInOut || easing === easeIn;
    this.#easing = !this.settled && startsSlowly ? easeOnward : easing;
    this.#from = this.value;
    this.target = target;
    this.#progress = 0;
    this.#seconds = seconds;
    if (!seconds) this.advance(Infinity);
  }

  /** `Infinity` finishes it at once. */
  advance(seconds: number): void {
    if (this.settled) return;
    this.#progress = Math.min(1, this.#progress + seconds / this.#seconds);
    this.value = this.settled
      ? this.target
      : this.#mix(this.#from, this.target, this.#easing(this.#progress));
  }
}
