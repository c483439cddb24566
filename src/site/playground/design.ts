// The design's options, as each of their users needs them: the controls, the sky, code and files.
import { tracesElement, withoutPage } from '../../bench/settings.js';
import { defines } from '../../features/shader/source.js';
import { readUrl } from '../../features/shared/pictures.js';
import { hasSprites } from '../../features/sprites/list.js';
import { clamp } from '../../options/clamp.js';
import { isPageColor } from '../../options/colors.js';
import { applyPatch, resolveOptions } from '../../options/resolve.js';
import { optionNames, presets } from '../../options/table.js';
import type { OptionName, Options, ResolvedOptions } from '../../options/table.js';
import { withLoadablePictures } from '../pictures.js';
import { withoutUnagreedShader } from '../shader-consent.js';
import { lighterCount } from './device.js';
import type { Half, State } from './state.js';

const OPENING_COUNT = 300_000;
/** The library would take each page's own font, and an export has no page. */
const FIGURE_FONT = 'bold system-ui, sans-serif';
const WARP = { factor: 2.5, slowest: 8, fastest: 100, trail: 2 };

export const patched = (options: Options, patch: Options): Options =>
  applyPatch(options, patch, isPageColor);

/** The design's options, with the count that the playground opens with on a GPU. */
export function chosenOptions({ design, device }: State): Options {
  const { preset, shape, sprites } = resolveOptions(design.options);
  const hasGpu = device.renderer && !device.software;
  const plainStars = preset === 'cruise' && shape === 'star' && !hasSprites(sprites);
  const opening = hasGpu && plainStars && !design.options.density;
  return { ...(opening && { count: OPENING_COUNT }), ...design.options };
}

export const hasTextFigure = ({ figure }: Options): boolean =>
  Boolean(figure) && !readUrl(figure ?? '') && !tracesElement({ figure });

export const namesModel = (address: string): boolean => /\.(glb|gltf)\b/i.test(address);
export const hasModel = ({ figure }: Options): boolean => namesModel(readUrl(figure ?? '') ?? '');

/** Whether a shader places the stars, in place of `motion`. */
export const isPlaced = ({ shader }: ResolvedOptions): boolean => defines(shader, 'place');

/** Names a font for a figure that is text, so that it has the same one wherever it is drawn. */
const withFont = (options: Options): Options =>
  hasTextFigure(options) && !options.figureFont ? { ...options, figureFont: FIGURE_FONT } : options;

/** The options of the only sky, or of one of the two that are compared. */
function skyOptions(state: State, half: Half = 'fly'): Options {
  const options = withFont(chosenOptions(state));
  return state.design.compare ? { ...options, motion: half } : options;
}

/** Leaves out what the visitor has not agreed to, and gives dropped files their bytes. */
const runnable = (options: Options, { access }: State): Options =>
  withLoadablePictures(withoutUnagreedShader(options), access);

/** The design as the controls show it. */
export function controlOptions(state: State): ResolvedOptions {
  const explicit = withoutUnagreedShader(skyOptions(state));
  const options = resolveOptions(explicit);
  if (!hasSprites(options.sprites) || presets[options.preset].sprites) return options;
  // Where a preset is for stars, the library gives sprites the size and density of `petals`.
  const { size, density } = resolveOptions({ ...explicit, preset: 'petals' });
  return { ...options, size, density };
}

/** The design as it leaves the playground, for a page, a file or the benchmark. */
export const shippedOptions = (state: State, half?: Half): Options =>
  patched(skyOptions(state, half), { paused: undefined });

/** The design for an export, which has no page. The sample headline stands in for an element. */
export function exportedOptions(state: State, half: Half): Options {
  const headline = document.querySelector('#sample h2')?.textContent ?? '';
  return runnable(withFont(withoutPage(shippedOptions(state, half), headline)), state);
}

/** The count that is drawn in place of one that could freeze the tab, if any. */
export function lightenedCount(state: State): number | undefined {
  return state.fullLoad ? undefined : lighterCount(controlOptions(state), state.device);
}

function warpOptions({ speed, trail }: ResolvedOptions): Options {
  const pace = clamp(WARP.factor * Math.abs(speed), WARP.slowest, WARP.fastest);
  return { speed: speed < 0 ? -pace : pace, trail: Math.max(trail, WARP.trail) };
}

/** What the sky on screen is given. It names every option, so that it replaces the last whole. */
export function drawnOptions(state: State): Options {
  const unset = Object.fromEntries(optionNames.map((name) => [name, undefined]));
  const options: Options = { ...unset, ...runnable(skyOptions(state), state) };
  if (state.warping) Object.assign(options, warpOptions(controlOptions(state)));
  // A selector is for the user's own page. Here the sample text stands for what it matches.
  if (options.avoid) options.avoid = '#sample > *';
  if (tracesElement(options)) options.figure = 'element(#sample h2)';
  if (state.moveAnyway) options.reducedMotion = 'never';
  // An export needs the GPU more.
  if (state.exporting) options.paused = true;
  options.count = lightenedCount(state) ?? options.count;
  return options;
}

/** Whether the design acts on the page's content, so that there must be some to see its effect. */
export const needsSample = (options: Options): boolean =>
  Boolean(options.avoid) || options.layer === 'front' || tracesElement(options);

/** Whether the design's value of an option is not the one that its look comes with. */
export const isChanged = ({ design, look }: State, name: OptionName): boolean =>
  JSON.stringify(design.options[name] ?? null) !== JSON.stringify(look.options[name] ?? null);

/** The visitor's own name, logo or model, as opposed to the one that a look comes with. */
export const hasOwnFigure = (state: State): boolean =>
  Boolean(state.design.options.figure) && isChanged(state, 'figure');
