// A feature of the playground's own, which reads how far a sky has got and puts another sky there.
// A time alone would not do: steering, a warp or an edit of `speed` changes where time has led.
import type { Moment } from '../../bench/link.js';
import type { FeatureState, StateHost } from '../../engine/feature-state.js';
import type { Starfield } from '../../entries/index.js';
import type { Feature } from '../../contract/feature.js';
import type { Options, Point } from '../../options/table.js';
import type { Frame } from '../../sky/frame.js';

/** A millionth of any of these is far less than a pixel. */
const DIGITS = 6;

/** The sums in a moment. The pointer's place follows them. Zeros at the end are left out. */
const sumsOf = ({ seconds, travel, drifted, spun = 0, tumbled = 0, scrolled }: Frame): number[] => [
  seconds,
  travel,
  ...drifted,
  spun,
  tumbled,
  scrolled,
];

function momentOf(frame: Frame): Moment {
  const numbers = [...sumsOf(frame), ...(frame.look.pointer ? frame.pointer : [])];
  const rounded = numbers.map((number) => Number(number.toFixed(DIGITS)) + 0);
  return rounded.slice(0, rounded.findLastIndex(Boolean) + 1);
}

/** The option is not in the library's types, because only the playground has it. */
export const withMoment = <Given extends Options>(options: Given, moment?: Moment): Given => ({
  ...options,
  moment: moment && JSON.stringify(moment),
});
const optionOf = (options: object): string => (options as { moment: string }).moment;

function state(host: StateHost): FeatureState<null> {
  let option = optionOf(host.stage().options);
  /** Only a frame tells of the engine's own sums, so a new moment waits here for the next one. */
  let wanted: Moment | undefined = option ? JSON.parse(option) : undefined;
  /** What is added to each of the engine's sums. */
  let offsets: number[] | undefined;
  /** It stands in for the pointer's place until the sky moves again. */
  let pointer: Point | undefined;
  let drifted: readonly number[] = [];
  let last: Frame | undefined;

  function shifted(frame: Frame, by: number[]): Partial<Frame> {
    const sums = sumsOf(frame).map((sum, at) => sum + by[at]);
    const [seconds, travel, x, y, z, spun, tumbled, scrolled] = sums;
    // A new array would make the engine draw again.
    if (String(drifted) !== String([x, y, z])) drifted = [x, y, z];
    return { seconds, travel, drifted, scrolled, spun, tumbled, pointer: pointer ?? frame.pointer };
  }

  return {
    receive: (_, reply) => reply(wanted ?? (last ? momentOf(last) : [])),
    sceneChanged({ options }) {
      if (option !== (option = optionOf(options)) && option) wanted = JSON.parse(option);
      return undefined;
    },
    advance(_, seconds) {
      if (seconds) pointer = undefined;
    },
    addToFrame(frame) {
      if (wanted && !frame.underneath) {
        const numbers = wanted;
        offsets = sumsOf(frame).map((sum, at) => (numbers[at] ?? 0) - sum);
        pointer = [numbers[offsets.length] ?? 0, numbers[offsets.length + 1] ?? 0];
        wanted = undefined;
      }
      if (!frame.underneath) last = frame;
      return offsets && shifted(frame, offsets);
    },
  };
}

/** Its name sorts after `sprites`, so that it sees the turns that sprites add to a frame. */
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
