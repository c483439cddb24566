// How a new design takes the place of the last, and how that is undone.
import { writeQuery } from '../../bench/link.js';
import type { Design, Link } from '../../bench/link.js';
import { resolveOptions } from '../../options/resolve.js';
import { withoutUnagreedShader } from '../shader-consent.js';
import { needsSample, patched } from './design.js';
import { lookOf } from './looks.js';
import type { Change, Gesture, State } from './state.js';

const MOST_UNDO_STEPS = 200;
/** How long the sky takes over a small change, and over a whole new picture. */
export const EDIT_MS = 200;
export const SWITCH_MS = 900;

const continues = (state: State, gesture?: Gesture): boolean =>
  gesture !== undefined && gesture === state.gesture;

/** The design as it was when this gesture began. */
export const designBefore = (state: State, gesture?: Gesture): Design =>
  (continues(state, gesture) && state.past.at(-1)) || state.design;

/** Shows a design, and makes that a step to undo unless it goes on with the last gesture. */
export function commit(
  state: State,
  design: Design,
  easeMs: number,
  gesture?: Gesture,
): Partial<State> {
  const shown = { design, easeMs, problems: [], fault: '', frozen: undefined };
  if (continues(state, gesture) || writeQuery(design) === writeQuery(state.design)) return shown;
  const past = [...state.past, state.design].slice(-MOST_UNDO_STEPS);
  return { ...shown, past, future: [], gesture };
}

/** Puts a whole design in place of the present one. */
export function replace(
  state: State,
  design: Design,
  look = lookOf(design.options),
): Partial<State> {
  const sampleAskedFor = state.sampleText && !state.look.headline;
  return {
    ...commit(state, design, SWITCH_MS),
    look,
    refusals: {},
    fullLoad: false,
    editing: state.editing && resolveOptions(withoutUnagreedShader(design.options)).shader !== '',
    sampleText: sampleAskedFor || look.headline || needsSample(design.options),
  };
}

export const openLink =
  ({ problems, moment, ...design }: Link & { problems: string[] }): Change =>
  (state) => ({
    ...replace(state, design),
    linked: design,
    problems,
    // A paused link is one picture, so without a moment it is the first.
    moment: moment ?? (design.options.paused ? [] : undefined),
  });

export const withPause = (design: Design, paused: boolean): Design => ({
  ...design,
  options: patched(design.options, { paused: paused || undefined }),
});

const step =
  (from: 'past' | 'future', to: 'past' | 'future'): Change =>
  (state) => {
    const target = state[from].at(-1);
    if (!target) return {};
    // Undoing an edit leaves the controls where they are.
    const sameLook = lookOf(target.options) === lookOf(state.design.options);
    const design = withPause(target, Boolean(state.design.options.paused));
    return {
      ...replace(state, design, sameLook ? state.look : undefined),
      easeMs: EDIT_MS,
      gesture: undefined,
      [from]: state[from].slice(0, -1),
      [to]: [...state[to], state.design],
    };
  };

export const undo = step('past', 'future');
export const redo = step('future', 'past');
