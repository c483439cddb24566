// A feature of the playground's own, which reads how far a sky has got and puts another sky there.
// A time alone would not do: steering, a warp or an edit of `speed` changes where time has led.
import type { Moment } from '../../bench/link.js';
import type { Feature, FeatureState, StateHost } from '../../contract/feature.js';
import type { Starfield } from '../../entries/index.js';
import type { Figures } from '../../features/figure/figures.js';
import type { Options, Point } from '../../options/table.js';
import type { Frame } from '../../sky/frame.js';
import { round } from './numbers.js';

/** A millionth of any of these is far less than a pixel. */
const DIGITS = 6;

/** The sums in a moment, in their order. Links depend on it, so a new one goes last. */
function sumsOf(frame: Frame): number[] {
  const { seconds, travel, drifted, spun = 0, tumbled = 0, scrolled, travelSeconds } = frame;
  const figureTurns = frame.figures?.to.extraTurns ?? 0;
  return [seconds, travel, ...drifted, spun, tumbled, scrolled, travelSeconds, figureTurns];
}

/** The pointer's place comes after this many of the sums. */
const POINTER_AT = 8;

/** What the design does not use is 0, and zeros at the end are left out, to keep a link short. */
function momentOf(frame: Frame): Moment {
  const { look, options, pointer, travelSeconds } = frame;
  const sums = sumsOf({ ...frame, travelSeconds: options.shader ? travelSeconds : 0 });
  const numbers = sums.toSpliced(POINTER_AT, 0, ...(look.pointer ? pointer : [0, 0]));
  const rounded = numbers.map((number) => round(number, DIGITS));
  return rounded.slice(0, rounded.findLastIndex(Boolean) + 1);
}

/** The option is not in the library's types, because only the playground has it. */
export const withMoment = <Given extends Options>(options: Given, moment?: Moment): Given => ({
  ...options,
  moment: moment && JSON.stringify(moment),
});
const optionOf = (options: object): string => (options as { moment: string }).moment;

/** What takes a sky from the engine's own sums to a moment. */
interface Shift {
  offsets: number[];
  /** The option `figure` at that moment. Another figure starts upright. */
  figure: string;
  /** It stands in for the pointer's place until the sky moves again. */
  pointer?: Point;
}

function shiftTo(moment: Moment, frame: Frame): Shift {
  const sums = moment.toSpliced(POINTER_AT, 2);
  const offsets = sumsOf(frame).map((sum, at) => (sums[at] ?? 0) - sum);
  const [x = 0, y = 0] = moment.slice(POINTER_AT);
  return { offsets, figure: frame.options.figure, pointer: [x, y] };
}

/** Only a frame tells of the sums, so unlike a feature of the library's, this one notes each frame. */
function state(host: StateHost): FeatureState<null> {
  let option = '';
  /** A new moment, until the next frame. */
  let wanted: Moment | undefined;
  let shift: Shift | undefined;
  let drifted: readonly number[] = [];
  let last: Frame | undefined;
  let turned: { own: Figures; by: number; figures: Figures } | undefined;

  function readOption(options: object): void {
    const next = optionOf(options);
    if (next && next !== option) wanted = JSON.parse(next);
    option = next;
  }

  function turnedBy(own: Figures, by: number): Figures {
    if (turned?.own !== own || turned.by !== by) {
      const [from, to] = [own.from, own.to].map((pose) => ({
        ...pose,
        extraTurns: pose.extraTurns + by,
      }));
      turned = { own, by, figures: { ...own, from, to } };
    }
    return turned.figures;
  }

  /** What has not changed stays the same object, or the engine would draw again. */
  function shifted(
    frame: Frame,
    { offsets, figure, pointer = frame.pointer }: Shift,
  ): Partial<Frame> {
    const sums = sumsOf(frame).map((sum, at) => sum + offsets[at]);
    const [seconds, travel, x, y, z, spun, tumbled, scrolled, travelSeconds] = sums;
    if (String(drifted) !== String([x, y, z])) drifted = [x, y, z];
    const moreTurns = frame.options.figure === figure ? (offsets.at(-1) as number) : 0;
    const figures = frame.figures && turnedBy(frame.figures, moreTurns);
    return { seconds, travel, travelSeconds, drifted, scrolled, spun, tumbled, pointer, figures };
  }

  readOption(host.stage().options);
  return {
    receive: (_, reply) => reply(wanted ?? (last ? momentOf(last) : [])),
    sceneChanged({ options }) {
      readOption(options);
      return undefined;
    },
    advance(_, seconds) {
      if (seconds && shift) shift.pointer = undefined;
    },
    addToFrame(frame) {
      if (!frame.underneath) {
        if (wanted) shift = shiftTo(wanted, frame);
        wanted = undefined;
        last = frame;
      }
      return shift && shifted(frame, shift);
    },
  };
}

/** Its name sorts after `figure` and `sprites`, so that it sees the turns that they add to a frame. */
export const momentFeature: Feature = {
  name: 'time-shift',
  options: {
    moment: { kind: 'custom', default: '', allowed: 'a moment', accepts: () => true },
  },
  controller: (host) => ({ methods: { moment: () => host.ask(null) } }),
  state,
};

/** The moment of the picture on screen. */
export const readMoment = async (sky: Starfield): Promise<Moment> =>
  (await (sky as unknown as { moment(): Promise<Moment | undefined> }).moment()) ?? [];
