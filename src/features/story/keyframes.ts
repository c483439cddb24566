import { quote } from '../../options/suggest.js';
import type { Options } from '../../options/table.js';
import { readTiming } from '../../options/timing.js';
import { checkNumber } from '../../options/validate.js';
import type { Scene } from '../../sky/scene.js';

/** Options, and the place in the story where they hold. Each keyframe builds on the one before. */
export type Keyframe = Omit<Options, 'progress'> & {
  /** From 0 to 1. Keyframes without one are spaced evenly. */
  offset?: number | null | undefined;
  /** The CSS easing of the way to the next keyframe. It is linear by default. */
  easing?: string | undefined;
};

/** A keyframe that has been checked. Its patch includes those of the keyframes before it. */
export type Stop = [offset: number, patch: Options, curve?: number[]];

/** The same with its scene, for the engine. The look has only what the keyframes change. */
export type StopScene = [offset: number, scene: Scene, curve?: number[]];

/** The index of the keyframe that `progress` has passed last, and the share of the way to the next. */
export function locate(
  stops: readonly (Stop | StopScene)[],
  progress: number,
): [index: number, share: number] {
  const index = stops.filter(([offset]) => offset <= progress).length - 1;
  const [from] = stops[index];
  return [index, (progress - from) / ((stops[index + 1]?.[0] ?? Infinity) - from)];
}

/** Throws an error that names the first bad keyframe. `check` throws for a bad patch. */
export function readKeyframes(list: readonly Keyframe[], check: (patch: Options) => void): Stop[] {
  if (!Array.isArray(list)) {
    throw new TypeError(`keyframes must be an array or null; got ${quote(list)}.`);
  }
  let patch: Options = {};
  let least = 0;
  // Unlike `map`, this visits the holes of a sparse array.
  const stops = Array.from(list, (keyframe: Keyframe, at): Stop => {
    try {
      if (typeof keyframe !== 'object' || !keyframe || 'progress' in keyframe) {
        throw new TypeError(`A keyframe must be an object of options, without progress.`);
      }
      const { offset, easing, ...options } = keyframe;
      if (offset != null) {
        checkNumber('offset', offset, least, 1);
        least = offset;
      }
      check(options);
      patch = { ...patch, ...structuredClone(options) };
      const end = at === list.length - 1 ? 1 : at ? NaN : 0;
      return [offset ?? end, patch, readTiming({ easing }).curve];
    } catch (error) {
      (error as Error).message = `keyframes[${at}]: ${(error as Error).message}`;
      throw error;
    }
  });
  // Each missing offset takes an even part of what is left before the next one that is known.
  stops.forEach((stop, at) => {
    if (stop[0] >= 0) return;
    const [last] = stops[at - 1];
    const ahead = stops.slice(at).findIndex(([offset]) => offset >= 0);
    stop[0] = last + (stops[at + ahead][0] - last) / (ahead + 1);
  });
  // A story that starts late starts from the sky's own options.
  return stops[0]?.[0] ? [[0, {}], ...stops] : stops;
}
