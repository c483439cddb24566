// Whether the sky moves, and what the pointer does on it.
import { hasSprites } from '../../features/sprites/list.js';
import { holdsStill } from '../../options/resolve.js';
import { controlOptions, isPlaced } from './design.js';
import { withPause } from './history.js';
import type { Change, State } from './state.js';

const INTO_WARP_MS = 1100;
const OUT_OF_WARP_MS = 800;

/** Whether the sky is held by reduced motion, as opposed to a pause. */
export const isStilled = (state: State): boolean =>
  holdsStill(controlOptions(state), state.prefersStill) && !state.moveAnyway;

export const isPlaying = (state: State): boolean =>
  Boolean(state.device.renderer) && !state.design.options.paused && !isStilled(state);

/** A pause is kept in the link, but is not a step to undo. */
export const togglePlay: Change = (state) => ({
  design: withPause(state.design, isPlaying(state)),
  moment: undefined,
  frozen: undefined,
  moveAnyway: state.moveAnyway || isStilled(state),
  warping: false,
  easeMs: 0,
});

export const holdWarp =
  (held: boolean): Change =>
  (state) => {
    const warping = held && isPlaying(state);
    if (warping === state.warping) return {};
    return { warping, easeMs: warping ? INTO_WARP_MS : OUT_OF_WARP_MS };
  };

/** What a drag does: it circles a galaxy or a shader's stars, or it looks around in free flight. */
export function steeringOf(state: State): 'galaxy' | 'object' | 'flight' | undefined {
  const options = controlOptions(state);
  if (isPlaced(options)) return 'object';
  if (options.motion === 'orbit') return 'galaxy';
  return options.motion === 'free' ? 'flight' : undefined;
}

export const isSteerable = (state: State): boolean => steeringOf(state) !== undefined;

/** What the pointer does on the sky. A press warps only where it has no other use. */
export function hintFor(state: State): 'dive' | 'steer' | 'press' | 'hover' | 'burst' | 'warp' {
  const { press, hover, sprites } = controlOptions(state);
  if (isSteerable(state)) return steeringOf(state) === 'galaxy' ? 'dive' : 'steer';
  if (press !== 'none') return 'press';
  if (hover !== 'none') return 'hover';
  return hasSprites(sprites) ? 'burst' : 'warp';
}
