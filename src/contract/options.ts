// Declaring, checking and reading options. It loads no shader, so Node can load a feature's options.
export { hasCss, isGradient, mayFetch, parseColor, splitColors } from '../options/colors.js';
export { demandFeature, entryFor, MissingImport, refuseMissing } from '../options/imports.js';
export { plainText, readItem, readNumbers } from '../options/numbers.js';
export { mergePatches, resolveOptions } from '../options/resolve.js';
export { steadyMorph } from '../options/spec.js';
export { didYouMean, messageOf, quote, withCommas } from '../options/suggest.js';
export { motionTraits, optionNames, presets, specOf } from '../options/table.js';
export { readSeconds, readTiming } from '../options/timing.js';
export { checkNames, checkNumber, checkOptions, checkValue } from '../options/validate.js';

export type { Rgba } from '../options/colors.js';
export type { OptionSpec, Point } from '../options/spec.js';
export type { Motion, OptionName, Options, ResolvedOptions } from '../options/table.js';
