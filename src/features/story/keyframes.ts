import { checkNumber, mergePatches, quote, readTiming } from '../../contract/options.js';
import type { Options } from '../../contract/options.js';

/** Options, and the place in the story where they hold. Each keyframe builds on the one before. */
export type Keyframe = Omit<Options, 'progress'> & {
  /** From 0 to 1. Keyframes without one are spaced evenly. */
  offset?: number | null | undefined;
  /** The CSS easing of the way to the next keyframe. It is linear by default. */
  easing?: string | undefined;
};

/** A keyframe that has been checked. */
export interface Stop {
  offset: number;
  /** It includes the patches of the keyframes before it. */
  patch: Options;
  /** The easing of the way to the next. */
  curve?: number[];
}

/** The index of the keyframe that `progress` has passed last, and the share of the way to the next. */
export function locate(
  stops: readonly { offset: number }[],
  progress: number,
): { index: number; share: number } {
  const index = stops.findLastIndex(({ offset }) => offset <= progress);
  const from = stops[index].offset;
  const to = stops[index + 1]?.offset ?? Infinity;
  return { index, share: (progress - from) / (to - from) };
}

/** Spaces each run of missing offsets evenly between the known ones around it. */
function fillOffsets(given: (number | undefined)[]): number[] {
  const offsets = [...given];
  offsets[offsets.length - 1] ??= 1;
  offsets[0] ??= 0;
  let known = 0;
  offsets.forEach((offset, at) => {
    if (offset === undefined) return;
    const start = offsets[known] as number;
    for (let missing = known + 1; missing < at; missing++) {
      offsets[missing] = start + ((offset - start) * (missing - known)) / (at - known);
    }
    known = at;
  });
  return offsets as number[];
}

/** Throws an error that names the first bad keyframe. `check` throws for a patch that is bad after the earlier ones. */
export function readKeyframes(
  list: readonly Keyframe[],
  check: (patch: Options, earlier: Options) => void,
): Stop[] {
  if (!Array.isArray(list)) {
    throw new TypeError(`keyframes must be an array or null; got ${quote(list)}.`);
  }
  if (!list.length) return [];
  let patch: Options = {};
  let least = 0;

  function read(keyframe: Keyframe): Omit<Stop, 'offset'> & { offset?: number } {
    if (typeof keyframe !== 'object' || !keyframe || 'progress' in keyframe) {
      throw new TypeError(`A keyframe must be an object of options, without progress.`);
    }
    const { offset, easing, ...options } = keyframe;
    checkNumber('offset', offset ?? least, least, 1);
    least = offset ?? least;
    check(options, patch);
    patch = mergePatches(patch, structuredClone(options));
    return { offset: offset ?? undefined, patch, curve: readTiming({ easing }).curve };
  }

  // Unlike `map`, this visits the holes of a sparse array.
  const keyframes = Array.from(list, (keyframe: Keyframe, at) => {
    try {
      return read(keyframe);
    } catch (error) {
      (error as Error).message = `keyframes[${at}]: ${(error as Error).message}`;
      throw error;
    }
  });
  const offsets = fillOffsets(keyframes.map(({ offset }) => offset));
  const stops = keyframes.map((keyframe, at) => ({ ...keyframe, offset: offsets[at] }));
  // A story that starts late starts from the sky's own options.
  return offsets[0] ? [{ offset: 0, patch: {} }, ...stops] : stops;
}
