type Value = number | readonly number[];
export type Easing = (progress: number) => number;

export const easeInOut: Easing = (t) => t * t * (3 - 2 * t);
export const easeIn: Easing = (t) => t * t;
export const easeOut: Easing = (t) => t * (2 - t);
/** For a tween that is given a new target midway. It starts at speed, so it can track a moving target. */
const easeOnward: Easing = (t) => t + t * t * (1 - t);

/** Joins even samples of a curve with straight lines. */
export const easeAlong =
  (curve: number[]): Easing =>
  (t) => {
    const at = t * (curve.length - 1);
    return mix(curve[Math.floor(at)], curve[Math.ceil(at)], at % 1);
  };

export function mix<T extends Value>(from: T, to: T, share: number): T {
  if (typeof from === 'number') return (from + ((to as number) - from) * share) as T;
  return (from as number[]).map((part, at) => mix(part, (to as number[])[at], share)) as Value as T;
}

/** A number or a list of numbers on its way to a target. A new target starts from where it is. */
export class Tween<T extends Value> {
  value: T;
  target: T;
  #from: T;
  #progress = 1;
  #seconds = 0;
  #easing = easeInOut;

  constructor(value: T) {
    this.value = this.target = this.#from = value;
  }

  get settled(): boolean {
    return this.#progress === 1;
  }

  /** Being sent where it is already going changes nothing, so other options can be set midway. */
  moveTo(target: T, seconds: number, easing = easeInOut): void {
    if (String(target) === String(this.target)) return;
    this.#easing = !this.settled && [easeInOut, easeIn].includes(easing) ? easeOnward : easing;
    this.#from = this.value;
    this.target = target;
    this.#progress = 0;
    this.#seconds = seconds;
    if (!seconds) this.advance(Infinity);
  }

  advance(seconds: number): void {
    if (this.settled) return;
    this.#progress = Math.min(1, this.#progress + seconds / this.#seconds);
    this.value = this.settled
      ? this.target
      : mix(this.#from, this.target, this.#easing(this.#progress));
  }
}
