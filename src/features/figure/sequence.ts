import type { Change, Stage } from '../../contract/feature.js';
import { easeAlong, linear, Tween } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { morphing, poseOf } from './figures.js';
import type { Figure, Figures, Pose, Posed } from './figures.js';

/** The figure that is next, or none for the plain sky, and how the stars are to get there. */
interface Step extends Change {
  figure: Figure | undefined;
}

/**
 * The figures that `setOptions` asks for, one after another. A morph starts when its figure has
 * loaded, and not when it was asked for, so it has a clock of its own.
 */
export class Sequence {
  #current: Figure | undefined;
  /** The figure that is leaving keeps the pose that it had. */
  #leaving: Posed | undefined;
  #morph = new Tween(1);
  /** An eased figure that comes in the middle of a morph waits for its end, so that no star jumps. */
  #waiting: Step | undefined;
  /** The current figure's pose when it was last looked at. Its spin is summed, so a new rate makes no jump. */
  #pose: Pose;

  constructor({ look, options }: Stage) {
    this.#pose = poseOf(look, options);
  }

  get settled(): boolean {
    return this.#morph.settled && !this.#waiting;
  }

  /** Whether there is no figure, and none is leaving or on its way. */
  get #empty(): boolean {
    return this.settled && !this.#current && !this.#leaving;
  }

  show(step: Step, stage: Stage): void {
    this.#waiting = step;
    if (!step.seconds) this.#morph.advance(Infinity);
    this.advance(0, 0, stage);
  }

  /** Takes a figure that has only moved or been restyled, in place of the one with its key. */
  replace(figure: Figure): boolean {
    if (this.#waiting?.figure?.key === figure.key) this.#waiting.figure = figure;
    else if (this.#current?.key === figure.key) this.#current = figure;
    else return false;
    return true;
  }

  advance(elapsed: number, seconds: number, { look, options }: Stage): void {
    if (this.#empty) return;
    this.#morph.advance(elapsed);
    const step = this.#morph.settled ? this.#waiting : undefined;
    if (step) {
      this.#leaving = this.#current && { figure: this.#current, ...this.#pose };
      this.#current = step.figure;
      this.#waiting = undefined;
      this.#morph = new Tween(0);
      this.#morph.moveTo(1, elapsed < Infinity ? step.seconds : 0, easeAlong(step.curve, linear));
    }
    if (!this.#morph.settled) this.#pose = poseOf(options, options);
    else if (step || elapsed === Infinity) this.#pose = poseOf(look, options);
    else this.#pose = this.#spunOn(poseOf(look, options), seconds);
    if (this.#morph.settled) this.#leaving = undefined;
  }

  figuresAt({ look, options }: Frame): Figures | undefined {
    if (this.#empty) return undefined;
    // A figure that is arriving has its final pose from the start.
    const pose = this.#morph.settled ? this.#spunOn(poseOf(look, options), 0) : this.#pose;
    const arriving = this.#current && { figure: this.#current, ...pose };
    const way = { gather: look.gather, path: options.gatherPath };
    return morphing(this.#leaving, arriving, this.#morph.value, way);
  }

  /** The pose, with the spin that has been summed so far and that of these seconds more. */
  #spunOn(pose: Pose, seconds: number): Pose {
    const { spin, extraTurns } = this.#pose;
    return { ...pose, spin, extraTurns: extraTurns + (pose.spin - spin) * seconds };
  }
}
