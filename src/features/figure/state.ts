import type { Change, FeatureState, StateHost } from '../../contract/feature.js';
import { easeAlong, Tween } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import type { Message } from './message.js';
import type { Table } from './table.js';

/** A figure as the page sent it. The first pass that draws it adds its table. */
export type Figure = [...Message, table?: Table];

/**
 * The figure that is arriving and the one that it replaces, either of which may be the plain sky.
 * Then how far the first has replaced the second, and a number that goes up with each figure.
 */
export type Figures = [
  arriving: Figure | undefined,
  leaving: Figure | undefined,
  morph: number,
  serial: number,
];

declare module '../../sky/frame.js' {
  interface Frame {
    figures?: Figures;
  }
}

/** The stars of a formed figure shimmer slowly, so they need a frame only this often. */
const SHIMMER_MS = 40;

/** A figure holds still in a sky that does. */
export const shimmers = ({ look }: Frame): boolean => !!(look.speed || look.twinkle);

export function figureState(host: StateHost): FeatureState<Message> {
  let figures: Figures = [undefined, undefined, 1, 0];
  let morph = new Tween<number>(1);
  /** The timing of the last change of `figure`, until the page has traced that figure. */
  let timing: Change | undefined;
  /** A figure that comes in the middle of a morph waits for its end, so that no star jumps. */
  let waiting: Message | undefined;
  /** Its timing, if the caller asked for it. One that is asked for with no ease does not wait. */
  let asked: Change | undefined;
  let reducedMotion = false;

  function advance(elapsed: number): void {
    if (morph.settled && !waiting) return;
    morph.advance(elapsed);
    let [arriving, leaving, , serial] = figures;
    if (waiting && (morph.settled || (asked && !waiting[2]))) {
      leaving = arriving;
      arriving = waiting[0] ? waiting : undefined;
      serial++;
      morph = new Tween<number>(0);
      morph.moveTo(1, (elapsed < Infinity && waiting[2]) || 0, easeAlong(asked?.curve ?? [0, 1]));
      waiting = undefined;
    }
    figures = [arriving, morph.settled ? undefined : leaving, morph.value, serial];
  }

  return {
    sceneChanged({ options: { figure, figureFont } }, change) {
      const { options } = host.stage();
      if (figure !== options.figure || figureFont !== options.figureFont) timing = change;
      return undefined;
    },
    receive([bitmap, box, seconds]) {
      if (bitmap === undefined) {
        const latest = waiting ?? figures[0];
        if (latest) latest[1] = box;
        figures = [...figures];
      } else {
        waiting = [bitmap, box, reducedMotion ? 0 : timing?.seconds || seconds];
        asked = timing;
        timing = undefined;
        advance(0);
      }
    },
    advance,
    interrupt: () => advance(Infinity),
    addToFrame(frame) {
      ({ reducedMotion } = frame);
      if (!figures[0] && !figures[1]) return undefined;
      return { figures, variant: `figure${figures[3]}${morph.settled}` };
    },
    holdMs: (frame) =>
      !morph.settled
        ? 0
        : figures[0] && frame.look.gather && shimmers(frame)
          ? SHIMMER_MS
          : Infinity,
    get transitioning() {
      return !reducedMotion && !(morph.settled && !timing?.seconds);
    },
  };
}
