import type { FeatureState, StateHost } from '../../engine/feature-state.js';
import { dimmed, withinRange } from '../../engine/transition.js';
import type { Outgoing } from '../../engine/transition.js';
import { easeAlong, mix } from '../../engine/tween.js';
import { steadyCount } from '../../sky/frame.js';
import type { Frame, Layout, Look, Progress } from '../../sky/frame.js';
import { layoutOf, sameLayout } from '../../sky/layout.js';
import { holdMs } from '../../sky/pace.js';
import { progressAfter, START } from '../../sky/progress.js';
import type { Feature } from '../feature.js';
import { locate } from './keyframes.js';
import type { StopScene } from './keyframes.js';
import { storyOptions } from './options.js';

/** The unlike skies that are kept ready, shown or not. Each has its own GPU memory. */
const MOST_SKIES = 4;
/** A longer step of time is a jump, as a seek is. */
const LONGEST_STEP_SECONDS = 1;

/** Equal steps of these look equal only if each is the same ratio. */
const BY_RATIO = /^(distance|zoom)$/;

function mixLooks(from: Look, to: Look, share: number): Look {
  const entries = Object.entries<number | readonly number[]>(from).map(([name, first]) => {
    const last = to[name as keyof Look] as typeof first;
    const value = BY_RATIO.test(name)
      ? +first * (+last / +first) ** share
      : mix(first, last, share);
    return [name, share < 0 || share > 1 ? withinRange(name, value) : value];
  });
  return Object.fromEntries(entries);
}

function state({ transition, countOf }: StateHost): FeatureState<StopScene[]> {
  let stops: StopScene[] = [];
  /** Each keyframe's layout. Like skies have the same object, and so share their GPU memory. */
  let layouts: Layout[] = [];
  let still = false;
  /** The time that has passed since the last jump, and how far it has taken each sky. */
  let playedSeconds = 0;
  let played = new WeakMap<Layout, Progress>();

  function revise(): void {
    const { look: base, count: baseCount } = transition;
    const { progress } = base;
    const counts = stops.map(([, { options }]) => countOf(options));
    function skyOf(at: number, gain: number, look = stops[at][1].look, end = counts[at]): Outgoing {
      const layout = layouts[at];
      // Memory for the most that this sky needs, so that scrubbing allocates nothing.
      const target = Math.max(...counts.filter((_, other) => layouts[other] === layout));
      const unchanged = end === target && end === baseCount.target;
      const count = unchanged ? baseCount : { ...steadyCount(end), target };
      return { layout, look: dimmed({ ...base, ...look }, gain), count };
    }

    const [index, linear] = locate(stops, progress);
    const [, { look }, curve = [0, 1]] = stops[index];
    const share = still ? Math.round(linear) : easeAlong(curve)(linear);
    const next = stops[index + 1] ? index + 1 : index;
    const nextLook = stops[next][1].look;
    const between = mixLooks(look, nextLook, share);
    const weight = Math.min(Math.max(share, 0), 1);
    const { background = base.background } = between;
    const skies =
      layouts[index] === layouts[next]
        ? [skyOf(index, 1, between, Math.round(mix(counts[index], counts[next], weight)))]
        : weight % 1
          ? [skyOf(next, weight, { ...nextLook, background }), skyOf(index, 1 - weight)]
          : [skyOf(index + weight, 1)];

    // The painter prepares a sky at brightness 0, and does not draw it.
    const away = (at: number): number => Math.abs(stops[at][0] - progress);
    for (const at of [...stops.keys()].sort((a, b) => away(a) - away(b))) {
      if (skies.length < MOST_SKIES && !skies.some(({ layout }) => layout === layouts[at]))
        skies.push(skyOf(at, 0));
    }
    Object.assign(transition, skies.shift(), { outgoing: skies.reverse() });
  }

  /**
   * Time that was jumped over counts at the present speed, so a still picture has no history. Time
   * that was played is summed, or scrubbing a keyframed speed would fling the stars about.
   */
  function progressOf({ layout, look }: Outgoing, frame: Frame): Progress {
    const { view, seconds, scrolled, scrollTravelled } = frame;
    const sky = { layout, look };
    const past = played.get(layout) ?? START;
    const summed = progressAfter(sky, view, playedSeconds - past.seconds, 0, past);
    played.set(layout, summed);
    const from = { ...summed, scrolled };
    return progressAfter({ ...sky, scrollTravelled }, view, seconds - playedSeconds, 0, from);
  }

  return {
    receive(scenes) {
      // A dissolve that is under way ends, since the keyframes now decide which skies there are.
      if (!stops.length && transition.outgoing.length) transition.advance(Infinity);
      const known = [...layouts, transition.layout];
      layouts = scenes.map(([, { options }]) => {
        const layout = layoutOf(options);
        known.push(layout);
        return known.find((other) => sameLayout(layout, other)) as Layout;
      });
      stops = scenes;
      transition.revise = stops.length ? revise : undefined;
      transition.publish();
    },
    advance(elapsed, seconds) {
      playedSeconds += seconds;
      if (elapsed < Infinity && Math.abs(seconds) <= LONGEST_STEP_SECONDS) return;
      playedSeconds = 0;
      played = new WeakMap();
    },
    apply(frame) {
      // Only a frame says this. The engine makes another before it draws.
      if (still !== (still = frame.reducedMotion) && stops.length) transition.publish();
      if (!stops.length) return;
      for (const sky of transition.outgoing) sky.progress = progressOf(sky, frame);
      Object.assign(frame, progressOf(transition, frame));
    },
    holdMs: ({ others = [] }) =>
      Math.min(...others.filter(({ look }) => look.brightness).map(holdMs)),
  };
}

export const storyInEngine: Feature = { ...storyOptions, state };
