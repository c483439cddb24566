import type { Point } from '../../contract/options.js';
import { easeInOut } from '../../contract/sky.js';
import { samePlace } from './pull.js';

/** The strokes that displace.glsl has room for: the pointer itself, and its wake. */
export const MAX_STROKES = 7;
/** The wake has healed this long after the pointer passed. */
const HEAL_SECONDS = 0.85;
/** The pointer's path is cut into straight strokes that each last this long. */
const STROKE_SECONDS = HEAL_SECONDS / (MAX_STROKES - 2);
/** The effect grows to its full strength over this time, once the pointer has arrived. */
const ARRIVE_SECONDS = 0.25;

/** A straight piece of the pointer's path. */
export interface Stroke {
  from: Point;
  to: Point;
  /** The effect's strength at each end, from 0 to 1. */
  strengths: Point;
  /** Its say in which way a star moves. A new stroke starts with little, so that no star jumps. */
  weight: number;
}

/** A place that the pointer has been in, when it was there, and how fully it had arrived. */
interface Visit {
  at: Point;
  time: number;
  arrived: number;
}

/** The pointer and its recent path. */
export class Wake {
  /** The pointer's present visit, unless it is away. */
  head: Visit | undefined;
  #path: { from: Visit; to: Visit; weight: number }[] = [];
  #time = 0;

  /** False once the strokes will stay as they are. */
  get changing(): boolean {
    return this.#path.length > 0 || (this.head?.arrived ?? 1) < 1;
  }

  get strokes(): Stroke[] {
    const { head } = this;
    const strengthOf = ({ time, arrived }: Visit): number =>
      easeInOut(arrived) * easeInOut(Math.max(1 - (this.#time - time) / HEAL_SECONDS, 0));
    return [...this.#path, ...(head ? [{ from: head, to: head, weight: 1 }] : [])]
      .slice(-MAX_STROKES)
      .map(({ from, to, weight }) => ({
        from: from.at,
        to: to.at,
        strengths: [strengthOf(from), strengthOf(to)],
        weight,
      }));
  }

  /** Takes the pointer to a place, or away, over some seconds. With `atOnce` it does not fade in. */
  moveTo(at: Point | null, seconds: number, atOnce?: boolean): void {
    const from = this.head;
    const arrived = atOnce ? 1 : Math.min((from?.arrived ?? 0) + seconds / ARRIVE_SECONDS, 1);
    this.#time += seconds;
    this.#path = this.#path.filter(({ to }) => this.#time - to.time < HEAL_SECONDS);
    this.head = at ? { at, time: this.#time, arrived } : undefined;
    if (!from) return;
    if (this.head) this.#extendPath(from, this.head);
    else this.#path.push({ from, to: from, weight: 1 });
  }

  #extendPath(from: Visit, to: Visit): void {
    const last = this.#path.at(-1);
    // A stroke runs on through a short rest, or a hand that stops and starts would use them all up.
    const runsOn = last?.to === from && last.weight < 1;
    if (runsOn) this.#path.pop();
    else if (samePlace(from.at, to.at)) return;
    const start = runsOn ? last.from : from;
    const weight = Math.min((to.time - start.time) / STROKE_SECONDS + 1e-3, 1);
    this.#path.push({ from: start, to, weight });
  }

  /** Forgets the path, and leaves the pointer at rest in this place, or away. */
  reset(at: Point | null): void {
    this.#path = [];
    this.head = at ? { at, time: this.#time, arrived: 1 } : undefined;
  }
}
