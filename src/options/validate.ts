import { parseColor, splitColors } from './colors.js';
import type { ColorTest } from './colors.js';
import { featureOptionNames, refuseMissing } from './imports.js';
import { didYouMean, quote } from './suggest.js';
import { MAX_COLORS, optionNames, specOf } from './table.js';
import type { OptionSpec } from './table.js';

export function describeAllowed(spec: OptionSpec): string {
  switch (spec.kind) {
    case 'number':
    case 'count': {
      const [min, max] = [spec.min, spec.max].map((limit) => limit.toLocaleString('en-US'));
      const auto = spec.kind === 'count' ? ', or "auto"' : '';
      return `a ${spec.whole ? 'whole ' : ''}number from ${min} to ${max}${auto}`;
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

/** Throws a TypeError for a value of the wrong kind, and a RangeError for one out of bounds. */
export function checkValue(
  name: string,
  spec: OptionSpec,
  value: unknown,
  isColor: ColorTest = parseColor,
): void {
  const demand = (holds: boolean, Fault: ErrorConstructor, shown = value, hint = ''): void => {
    if (!holds) throw new Fault(complaint(name, spec, shown) + hint);
  };
  switch (spec.kind) {
    case 'number':
    case 'count': {
      if (spec.kind === 'count' && value === 'auto') return;
      demand(typeof value === 'number', TypeError);
      const number = value as number;
      const whole = !spec.whole || !(number % 1);
      return demand(number >= spec.min && number <= spec.max && whole, RangeError);
    }
    case 'choice': {
      demand(typeof value === 'string', TypeError);
      if (spec.choices.includes(value as string)) return;
      if (/^(preset|motion)$/.test(name)) refuseMissing(`=${value}`, `${name} ${quote(value)}`);
      return demand(false, RangeError, value, didYouMean(value as string, spec.choices));
    }
    case 'boolean':
      return demand(typeof value === 'boolean', TypeError);
    case 'point': {
      demand(Array.isArray(value) && value.length === 2, TypeError);
      for (const part of value as unknown[]) {
        demand(typeof part === 'number', TypeError);
        demand(
          (part as number) >= (spec.min ?? 0) && (part as number) <= (spec.max ?? 1),
          RangeError,
        );
      }
      return;
    }
    case 'custom':
      return demand(
        spec.accepts(value),
        typeof value === typeof spec.default ? RangeError : TypeError,
      );
    case 'color':
      demand(typeof value === 'string', TypeError);
      return demand(!!isColor(value as string, name), RangeError);
    case 'colors': {
      if (value === 'stellar') return;
      demand(typeof value === 'string' || Array.isArray(value), TypeError);
      const colors = splitColors(value as string[]);
      demand(colors.length > 0 && colors.length <= MAX_COLORS, RangeError);
      for (const color of colors) {
        demand(typeof color === 'string', TypeError, color);
        demand(!!isColor(color, name), RangeError, color);
      }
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
    if (!spec) return refuseMissing(name);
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
