// The playground's state, the changes that it can go through, and what follows from it.
import { writeQuery } from '../../bench/link.js';
import type { Design, Link, Moment } from '../../bench/link.js';
import { tracesElement, withoutPage } from '../../bench/settings.js';
import { hasSprites } from '../../features/sprites/list.js';
import { messageOf } from '../../options/suggest.js';
import type { State as SkyState, Stats } from '../../entries/index.js';
import { isSoftware } from '../../gl/identify.js';
import { isPageColor } from '../../options/colors.js';
import { applyPatch, holdsStill, resolveOptions } from '../../options/resolve.js';
import { optionNames, presets } from '../../options/table.js';
import type { OptionName, Options, ResolvedOptions } from '../../options/table.js';
import { readOption, writeValue } from '../../options/text.js';
import { allowSites, picturesOf, siteOf, sitesToAsk, withLoadablePictures } from '../pictures.js';
import type { PictureAccess } from '../pictures.js';
import type { Store } from '../store.js';
import { lighterCount } from './load.js';
import type { Device } from './load.js';
import { lookOf } from './looks.js';
import type { Look } from './looks.js';

export interface State {
  design: Design;
  /** The gallery's look that the design began as. An edit leaves it, so that no control moves. */
  look: Look;
  /** Where the sky was paused, or where a link starts it. */
  moment: Moment | undefined;
  access: PictureAccess;
  past: Design[];
  future: Design[];
  /** Changes that share a gesture, such as one drag, are one step to undo. */
  gesture?: object;
  /** Rises with each change that Back should reverse. */
  chapter: number;
  /** The design as it came from the address. */
  linked: Design;
  easeMs: number;
  /** What was typed in a box and could not be read. */
  refusals: Partial<Record<OptionName, { typed: string; message: string }>>;
  /** What the link got wrong. */
  problems: string[];
  /** The last error of the sky or of an action, for as long as it may still hold. */
  fault: string;

  device: Device;
  prefersStill: boolean;
  skyState: SkyState;
  stats: Stats;

  // These change what is on screen, but are no part of the design.
  fullLoad: boolean;
  moveAnyway: boolean;
  warping: boolean;
  sampleText: boolean;
  panelOpen: boolean;
  allLooks: boolean;

  exporting?: { share: number; stop: AbortController };
  /** How the last export ended. */
  exportStatus: string;
  exportError: string;
}

export type Playground = Store<State>;
export type Half = 'radial' | 'fly';
export type Change = (state: State) => Partial<State>;

const OPENING_COUNT = 300_000;
const MOST_UNDO_STEPS = 200;
const EDIT_MS = 200;
const SWITCH_MS = 900;
/** Choosing a look clears every setting but these, which are not part of a look. */
const KEPT_BY_LOOKS: OptionName[] = [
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

const patched = (options: Options, patch: Options): Options =>
  applyPatch(options, patch, isPageColor);

/** The design's options, with the count that the playground opens with on a GPU. */
export function chosenOptions({ design, device }: State): Options {
  const { preset, shape, sprites } = resolveOptions(design.options);
  const hasGpu = device.renderer && !isSoftware(device.renderer);
  const plainStars = preset === 'cruise' && shape === 'star' && !hasSprites(sprites);
  const opening = hasGpu && plainStars && !design.options.density;
  return { ...(opening && { count: OPENING_COUNT }), ...design.options };
}

/** Of the two skies that are compared, `fly` is the main one. */
const mainOptions = (state: State): Options => ({
  ...chosenOptions(state),
  ...(state.design.compare && { motion: 'fly' }),
});

/** The design as the controls show it. */
export function controlOptions(state: State): ResolvedOptions {
  const explicit = mainOptions(state);
  const options = resolveOptions(explicit);
  if (!hasSprites(options.sprites) || presets[options.preset].sprites) return options;
  // Where a preset is for stars, the library gives sprites the size and density of `petals`.
  const { size, density } = resolveOptions({ ...explicit, preset: 'petals' });
  return { ...options, size, density };
}

/** The design as it leaves the playground, for a page, a file or the benchmark. */
export function shippedOptions(state: State, half: Half = 'fly'): Options {
  const motion = state.design.compare && { motion: half };
  return patched(chosenOptions(state), { ...motion, paused: undefined });
}

/** The design for an export, which has no page. The sample headline stands in for an element. */
export function exportedOptions(state: State, half: Half): Options {
  const headline = document.querySelector('#sample h2')?.textContent ?? '';
  return withLoadablePictures(withoutPage(shippedOptions(state, half), headline), state.access);
}

/** Whether the design acts on the page's content, so that there must be some to see its effect. */
export const needsSample = (options: Options): boolean =>
  !!options.avoid || options.layer === 'front' || tracesElement(options);

/** Whether the design's value of an option is not the one that its look comes with. */
export function isChanged({ design, look }: State, name: OptionName): boolean {
  const [value, original] = [design.options[name], look.options[name]].map((given) =>
    given == null ? undefined : writeValue(given),
  );
  return value !== original;
}

export function lightenedCount(state: State): number | undefined {
  return state.fullLoad ? undefined : lighterCount(controlOptions(state), state.device);
}

/** Whether the sky is held by reduced motion, as opposed to a pause. */
export function isStilled(state: State): boolean {
  return holdsStill(controlOptions(state), state.prefersStill) && !state.moveAnyway;
}

export const isPlaying = (state: State): boolean =>
  !!state.device.renderer && !state.design.options.paused && !isStilled(state);

export const isSteerable = (state: State): boolean =>
  /orbit|free/.test(controlOptions(state).motion);

/** What the pointer does on the sky. A press warps only where it has no other use. */
export function hintFor(state: State): 'dive' | 'steer' | 'press' | 'hover' | 'burst' | 'warp' {
  const { motion, press, hover, sprites } = controlOptions(state);
  if (isSteerable(state)) return motion === 'orbit' ? 'dive' : 'steer';
  if (press !== 'none') return 'press';
  if (hover !== 'none') return 'hover';
  return hasSprites(sprites) ? 'burst' : 'warp';
}

/** What the sky on screen is given. It names every option, so that it replaces the last whole. */
export function drawnOptions(state: State): Options {
  const unset = Object.fromEntries(optionNames.map((name) => [name, undefined]));
  const options: Options = { ...unset, ...withLoadablePictures(mainOptions(state), state.access) };
  if (state.warping) {
    const { speed, trail } = controlOptions(state);
    const pace = Math.min(Math.max(2.5 * Math.abs(speed), 8), 100);
    options.speed = speed < 0 ? -pace : pace;
    options.trail = Math.max(trail, 2);
  }
  // A selector is for the user's own page. Here the sample text stands for what it matches.
  options.avoid &&= '#sample > *';
  if (tracesElement(options)) options.figure = 'element(#sample h2)';
  if (state.moveAnyway) options.reducedMotion = 'never';
  // An export needs the GPU more.
  options.paused ||= !!state.exporting;
  options.count = lightenedCount(state) ?? options.count;
  return options;
}

function commit(state: State, design: Design, easeMs: number, gesture?: object): Partial<State> {
  const shown = { design, easeMs, problems: [], fault: '' };
  const continues = gesture && gesture === state.gesture;
  if (continues || writeQuery(design) === writeQuery(state.design)) return shown;
  const past = [...state.past, state.design].slice(-MOST_UNDO_STEPS);
  return { ...shown, past, future: [], gesture };
}

/** Puts a whole design in place of the present one. */
function replace(state: State, design: Design, look = lookOf(design.options)): Partial<State> {
  const askedFor = state.sampleText && !state.look.headline;
  return {
    ...commit(state, design, SWITCH_MS),
    look,
    refusals: {},
    fullLoad: false,
    sampleText: askedFor || !!look.headline || needsSample(design.options),
  };
}

export const edit =
  (patch: Options, gesture?: object, easeMs = EDIT_MS): Change =>
  (state) => {
    const options = patched(state.design.options, patch);
    const compare = state.design.compare && !('motion' in patch);
    const others = Object.entries(state.refusals).filter(([name]) => !(name in patch));
    return {
      ...commit(state, { options, compare }, easeMs, gesture),
      refusals: Object.fromEntries(others),
      sampleText: state.sampleText || needsSample(patch),
      moveAnyway: state.moveAnyway && !('reducedMotion' in patch),
    };
  };

/** Reads a box just as the address would be read. To type a picture's address is to agree to it. */
export const type =
  (name: OptionName, typed: string, gesture?: object): Change =>
  (state) => {
    try {
      const patch = typed.trim() || name !== 'figure' ? readOption(name, typed) : { figure: null };
      const linked = picturesOf(state.design.options);
      const sites = picturesOf(patch).flatMap(
        (url) => (!linked.includes(url) && siteOf(url)) || [],
      );
      return {
        ...edit(patch, gesture, name === 'figure' ? SWITCH_MS : EDIT_MS)(state),
        ...(sites.length && { access: allowSites(state.access, sites) }),
      };
    } catch (error) {
      return { refusals: { ...state.refusals, [name]: { typed, message: messageOf(error) } } };
    }
  };

export const allowLinkedSites: Change = ({ design, access }) => ({
  access: allowSites(access, sitesToAsk(design.options, access)),
});

export const chooseLook =
  (look: Look): Change =>
  (state) => {
    const { options, compare } = state.design;
    const kept = Object.entries(options).filter(([name]) =>
      KEPT_BY_LOOKS.includes(name as OptionName),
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
  optionNames.some((name) => !/^(preset|paused)$/.test(name) && isChanged(state, name));

export const openLink =
  ({ problems, moment, ...design }: Link & { problems: string[] }): Change =>
  (state) => ({
    ...replace(state, design),
    linked: design,
    problems,
    // A paused link is one picture, so without a moment it is the first.
    moment: moment ?? (design.options.paused ? [] : undefined),
  });

export const toggleCompare: Change = (state) =>
  commit(state, { ...state.design, compare: !state.design.compare }, 0);

const withPause = (design: Design, paused: boolean | undefined): Design => ({
  ...design,
  options: patched(design.options, { paused: paused || undefined }),
});

/** A pause is kept in the link, but is not a step to undo. */
export const togglePlay: Change = (state) => {
  const paused = isPlaying(state);
  const moveAnyway = state.moveAnyway || isStilled(state);
  const design = withPause(state.design, paused);
  return { design, moment: undefined, moveAnyway, warping: false, easeMs: 0 };
};

const step =
  (from: 'past' | 'future', to: 'past' | 'future'): Change =>
  (state) => {
    const target = state[from].at(-1);
    if (!target) return {};
    // Undoing an edit leaves the controls where they are.
    const sameLook = lookOf(target.options) === lookOf(state.design.options);
    const design = withPause(target, state.design.options.paused ?? undefined);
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

export const holdWarp =
  (held: boolean): Change =>
  (state) => {
    const warping = held && isPlaying(state);
    return warping === state.warping ? {} : { warping, easeMs: warping ? 1100 : 800 };
  };

export const report =
  (error: unknown): Change =>
  () => ({ fault: messageOf(error) });
