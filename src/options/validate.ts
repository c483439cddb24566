import { needsPage, parseColor, splitColors } from './colors.js';
import type { ColorTest } from './colors.js';
import { entryFor, featureOptionNames, refuseMissing } from './imports.js';
import { didYouMean, quote, withCommas } from './suggest.js';
import { MAX_COLORS, optionNames, specOf } from './table.js';
import type { NumberSpec, OptionSpec } from './table.js';

/** An angle goes round, so any will do. Its `min` and `max` are only the ends of a slider. */
const isAngle = (spec: NumberSpec): boolean => spec.unit === 'deg';

/** Completes the sentence "NAME must be …". */
export function describeAllowed(spec: OptionSpec): string {
  switch (spec.kind) {
    case 'number':
    case 'count': {
      if (isAngle(spec)) return 'a number of degrees';
      const what = spec.whole ? 'a whole number' : 'a number';
      const auto = spec.kind === 'count' ? ', or "auto"' : '';
      return `${what} from ${withCommas(spec.min)} to ${withCommas(spec.max)}${auto}`;
    }
    case 'choice':
      return `one of ${spec.choices.join(', ')}`;
    case 'boolean':
      return 'true or false';
    case 'point':
      return `[x, y], each from ${spec.min ?? 0} to ${spec.max ?? 1}`;
    case 'custom':
      return spec.allowed;
    case 'color':
      return 'a CSS colour';
    case 'colors':
      return `"stellar", or 1 to ${MAX_COLORS} CSS colours`;
  }
}

export function complaint(name: string, spec: OptionSpec, value: unknown): string {
  return `${name} must be ${describeAllowed(spec)}; got ${quote(value)}.`;
}

function allowsNumber(spec: NumberSpec, number: number): boolean {
  if (isAngle(spec)) return Number.isFinite(number);
  return number >= spec.min && number <= spec.max && (!spec.whole || Number.isInteger(number));
}

function checkColor(name: string, spec: OptionSpec, color: unknown, isColor: ColorTest): void {
  if (typeof color !== 'string') throw new TypeError(complaint(name, spec, color));
  if (isColor(color, name)) return;
  const hint = needsPage(color, name) ? ' Only a sky on a page can work that one out.' : '';
  throw new RangeError(complaint(name, spec, color) + hint);
}

/** Throws a TypeError for a value of the wrong kind, and a RangeError for one out of bounds. */
export function checkValue(
  name: string,
  spec: OptionSpec,
  value: unknown,
  isColor: ColorTest = parseColor,
): void {
  const wrongKind = (): Error => new TypeError(complaint(name, spec, value));
  const outOfBounds = (hint = ''): Error => new RangeError(complaint(name, spec, value) + hint);
  switch (spec.kind) {
    case 'number':
    case 'count':
      if (spec.kind === 'count' && value === 'auto') return;
      if (typeof value !== 'number') throw wrongKind();
      if (!allowsNumber(spec, value)) throw outOfBounds();
      return;
    case 'choice':
      if (typeof value !== 'string') throw wrongKind();
      if (spec.choices.includes(value)) return;
      if (name === 'preset' || name === 'motion') {
        refuseMissing(`${name} ${quote(value)}`, entryFor(name, value));
      }
      throw outOfBounds(didYouMean(value, spec.choices));
    case 'boolean':
      if (typeof value !== 'boolean') throw wrongKind();
      return;
    case 'point': {
      const { min = 0, max = 1 } = spec;
      if (!Array.isArray(value) || value.length !== 2) throw wrongKind();
      for (const part of value) {
        if (typeof part !== 'number') throw wrongKind();
        if (!(part >= min && part <= max)) throw outOfBounds();
      }
      return;
    }
    case 'custom':
      if (spec.accepts(value)) return;
      throw typeof value === typeof spec.default ? outOfBounds() : wrongKind();
    case 'color':
      return checkColor(name, spec, value, isColor);
    case 'colors': {
      if (value === 'stellar') return;
      if (typeof value !== 'string' && !Array.isArray(value)) throw wrongKind();
      const colors = splitColors(value);
      if (!colors.length) throw outOfBounds();
      if (colors.length > MAX_COLORS) throw outOfBounds(` That is ${colors.length} colours.`);
      for (const color of colors) checkColor(name, spec, color, isColor);
    }
  }
}

/** Throws unless `settings` is an object that holds only known names. */
export function checkNames(what: string, settings: unknown, known: readonly string[]): void {
  if (typeof settings !== 'object' || !settings || Array.isArray(settings)) {
    throw new TypeError(`${what} must be an object; got ${quote(settings)}.`);
  }
  for (const name of Object.keys(settings)) {
    if (!known.includes(name)) {
      throw new TypeError(`Unknown name ${quote(name)} in ${what}.${didYouMean(name, known)}`);
    }
  }
}

export function checkOptions(options: unknown, isColor?: ColorTest): void {
  checkNames('options', options, [...optionNames, ...featureOptionNames]);
  for (const [name, value] of Object.entries(options as object)) {
    if (value == null) continue;
    const spec = specOf(name);
    if (!spec) return refuseMissing(name, entryFor(name, value));
    checkValue(name, spec, value, isColor);
    spec.check?.(value as never);
  }
}

export function checkNumber(name: string, value: unknown, min: number, max: number): void {
  checkValue(name, { kind: 'number', default: min, min, max }, value);
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  checkValue(name, { kind: 'choice', default: choices[0], choices }, value);
}

export function checkSeconds(seconds: unknown): void {
  checkNumber('seconds', seconds, -1e13, 1e13);
}
