// The changes that a visitor makes to the design.
import { numbersOf, uniformsOf } from '../../features/shader/uniforms.js';
import { hasSprites } from '../../features/sprites/list.js';
import { resolveOptions } from '../../options/resolve.js';
import { messageOf } from '../../options/suggest.js';
import { optionNames } from '../../options/table.js';
import type { OptionName, Options } from '../../options/table.js';
import { readOption } from '../../options/text.js';
import { allowSites, picturesOf, siteOf, sitesToAsk } from '../pictures.js';
import { hasModel, hasOwnFigure, isChanged, needsSample, patched } from './design.js';
import { commit, designBefore, EDIT_MS, replace, SWITCH_MS } from './history.js';
import type { Look } from './looks.js';
import type { Change, Gesture, State } from './state.js';

/** These are not part of a look, so choosing one leaves them. */
const KEPT_BY_LOOKS = [
  'seed',
  'pointer',
  'scroll',
  'scrollTravel',
  'avoid',
  'layer',
  'fpsLimit',
  'pixelRatio',
  'maxPixels',
  'paused',
  'reducedMotion',
];

const MODEL_POSE: Options = { figureSpin: 0.05 };

const isAboutFigure = (name: string): boolean => /^(figure|gather)/.test(name);
const drawsSprites = (options: Options): boolean => hasSprites(resolveOptions(options).sprites);

/** A number and a size that suit stars make a wall of emoji, and the reverse an empty sky. */
function withSuitableAmounts(before: Options, patch: Options): Options {
  if (!('sprites' in patch)) return patch;
  const switches = drawsSprites(before) !== drawsSprites(patched(before, patch));
  const { count, density, size }: Options = switches ? {} : before;
  return { count, density, size, ...patch };
}

/** A model must turn to read as a solid, but a name or a logo would be seen from behind. */
function withSuitablePose(before: Options, patch: Options): Options {
  if (!('figure' in patch) || hasModel(before) === hasModel(patch)) return patch;
  const pose = hasModel(patch) ? MODEL_POSE : { figureSpin: undefined, figureTurn: undefined };
  return { ...pose, ...patch };
}

/**
 * Keeps only the values that the shader has uniforms for, since any other is an error in a link or
 * a snippet. `before` gives back one whose declaration was half typed for a moment.
 */
function withSuitableUniforms(options: Options, before: Options): Options {
  const { uniforms, ...others } = options;
  const values = { ...before.uniforms, ...uniforms };
  const suitable = uniformsOf(resolveOptions(options).shader).filter(
    (uniform) =>
      Object.hasOwn(values, uniform.name) && numbersOf(uniform, values[uniform.name] ?? []),
  );
  if (!suitable.length) return others;
  return {
    ...others,
    uniforms: Object.fromEntries(suitable.map(({ name }) => [name, values[name]])),
  };
}

export const edit =
  (asked: Options, gesture?: Gesture, easeMs = EDIT_MS): Change =>
  (state) => {
    const before = designBefore(state, gesture).options;
    const patch = withSuitablePose(before, withSuitableAmounts(before, asked));
    let options = patched(state.design.options, patch);
    if ('shader' in patch) options = withSuitableUniforms(options, before);
    const compare = state.design.compare && !('motion' in patch);
    const stillRefused = Object.entries(state.refusals).filter(([name]) => !(name in patch));
    return {
      ...commit(state, { options, compare }, easeMs, gesture),
      refusals: Object.fromEntries(stillRefused),
      sampleText: state.sampleText || needsSample(patch),
      moveAnyway: state.moveAnyway && !('reducedMotion' in patch),
    };
  };

/** To type a picture's address is to agree to its site. One that a link brought still needs asking. */
function agreeToTypedSites({ design, access }: State, patch: Options): Partial<State> {
  const had = picturesOf(design.options);
  const added = picturesOf(patch).filter((url) => !had.includes(url));
  const sites = added.flatMap((url) => siteOf(url) ?? []);
  return sites.length ? { access: allowSites(access, sites) } : {};
}

/** Makes a change that comes of typed text. If that throws, the text and the error are kept instead. */
export const orRefuse =
  (name: OptionName, typed: string, change: Change): Change =>
  (state) => {
    try {
      return change(state);
    } catch (error) {
      return { refusals: { ...state.refusals, [name]: { typed, message: messageOf(error) } } };
    }
  };

/** Reads a box just as the address would be read. */
export const type = (name: OptionName, typed: string, gesture?: Gesture): Change =>
  orRefuse(name, typed, (state) => {
    const clearsFigure = name === 'figure' && !typed.trim();
    const patch = clearsFigure ? { figure: null } : readOption(name, typed);
    const easeMs = name === 'figure' ? SWITCH_MS : EDIT_MS;
    return { ...edit(patch, gesture, easeMs)(state), ...agreeToTypedSites(state, patch) };
  });

export const allowLinkedSites: Change = ({ design, access }) => ({
  access: allowSites(access, sitesToAsk(design.options, access)),
});

/** The visitor's own name, logo or model goes with them from look to look. */
export const chooseLook =
  (look: Look): Change =>
  (state) => {
    const { options, compare } = state.design;
    const kept = Object.entries(options).filter(
      ([name]) => KEPT_BY_LOOKS.includes(name) || (isAboutFigure(name) && hasOwnFigure(state)),
    );
    const comparable = ['fly', 'radial'].includes(resolveOptions(look.options).motion);
    const design = {
      options: { ...look.options, ...Object.fromEntries(kept) },
      compare: compare && comparable,
    };
    return { ...replace(state, design, look), chapter: state.chapter + 1 };
  };

/** Goes back to the look as it comes. */
export const reset: Change = (state) => {
  const { preset, paused } = state.design.options;
  const design = { options: patched(state.look.options, { preset, paused }), compare: false };
  return { ...replace(state, design, state.look), chapter: state.chapter + 1 };
};

export const canReset = (state: State): boolean =>
  state.design.compare ||
  optionNames.some((name) => name !== 'preset' && name !== 'paused' && isChanged(state, name));

export const toggleCompare: Change = (state) =>
  commit(state, { ...state.design, compare: !state.design.compare }, 0);
