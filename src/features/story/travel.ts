import type { Sky } from '../../contract/feature.js';
import { progressAfter, START } from '../../contract/sky.js';
import type { Layout, Progress, View } from '../../contract/sky.js';

/** A longer step of time is a jump, as a seek is. */
const LONGEST_STEP_SECONDS = 1;

/**
 * How far time has taken each sky of a story. Time that was jumped over counts at the sky's present
 * speed, so a still picture has no history. Time that was played is summed, or scrubbing a keyframed
 * speed would fling the stars about.
 */
export class Travel {
  /** The time that has been played since the last jump. */
  #seconds = 0;
  #sums = new WeakMap<Layout, Progress>();

  /** Takes a step of the engine's, with the skies that were on the stage. */
  advance(skies: readonly Sky[], view: View, elapsed: number, seconds: number): void {
    if (elapsed === Infinity || Math.abs(seconds) > LONGEST_STEP_SECONDS) {
      this.#seconds = 0;
      this.#sums = new WeakMap();
      return;
    }
    this.#seconds += seconds;
    for (const sky of skies) this.#sums.set(sky.layout, this.#played(sky, view));
  }

  /** `own` is the field's own progress, which has the time and the scrolling. */
  progressOf({ layout, look }: Sky, own: Progress, view: View): Progress {
    const played = { ...this.#played({ layout, look }, view), scrolled: own.scrolled };
    const sky = { layout, look, scrollTravelled: own.scrollTravelled };
    return progressAfter(sky, view, own.seconds - this.#seconds, 0, played);
  }

  /** A sky that has been off the stage catches up at its present speed. */
  #played(sky: Pick<Sky, 'layout' | 'look'>, view: View): Progress {
    const sum = this.#sums.get(sky.layout) ?? START;
    return progressAfter(sky, view, this.#seconds - sum.seconds, 0, sum);
  }
}
