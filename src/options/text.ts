import { isPageColor, splitColors } from './colors.js';
import { featureOptionNames, refuseMissing } from './imports.js';
import { didYouMean, quote } from './suggest.js';
import { optionNames, optionTable } from './table.js';
import type { NumberSpec, OptionName, Options, OptionSpec } from './table.js';
import { checkValue, complaint } from './validate.js';

/** Room for a long palette or gradient, and still quick to read. */
const MAX_TEXT_LENGTH = 4000;

export const kebabCase = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** NaN if the text is no number. `Number` alone would take "", "0x10" and "Infinity". */
function readDecimal(text: string): number {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text) ? Number(text) : NaN;
}

function readNumber(name: string, spec: NumberSpec, typed: string): number {
  const [, digits, suffix] = /^(.*?) ?([km]?)$/.exec(typed.replace(/\s+/g, ' ')) ?? [];
  // Only options that run to thousands are typed with grouping; elsewhere a comma is decimal.
  const runsLarge = spec.max > 999;
  const groups = /^[+-]?[1-9]\d{0,2}([.,_ '’])\d{3}(\1\d{3})*$/.exec(digits);
  // Below 10,000, a point is far more likely to be a decimal one than a mark of thousands.
  const unclearMark = suffix ? ',' : spec.max > 9999 && '.';
  if (runsLarge && groups && !groups[2] && groups[1] === unclearMark) {
    const [thousands, decimal] = [digits.replace(/[.,]/, ''), +digits.replace(',', '.')];
    throw new RangeError(
      `${complaint(name, spec, typed)} That is ambiguous: write ${thousands}${suffix} or ${decimal}${suffix}.`,
    );
  }
  const grouped = runsLarge && groups && (groups[2] || groups[1] !== '.');
  // "5,0000" is a slip in typing thousands, and must not be taken for 5.
  if (runsLarge && spec.whole && !grouped && !suffix && /^\d+(,[\d,]*|\.\d{4,})$/.test(digits)) {
    throw new RangeError(
      `${complaint(name, spec, typed)} Write thousands in groups of three digits, or with no separator.`,
    );
  }
  const plain = grouped ? digits.replaceAll(groups[1], '') : digits.replace(',', '.');
  // An exponent keeps "1.1k" exact, where multiplying would not.
  return readDecimal(plain + (suffix === 'k' ? 'e3' : suffix ? 'e6' : ''));
}

/** For each unit of an option, the CSS units of the same quantity and their sizes in it. */
const UNITS: Record<string, Record<string, number>> = {
  deg: { deg: 1, '°': 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 },
  s: { s: 1, ms: 0.001 },
  ms: { s: 1000, ms: 1 },
  px: { px: 1 },
};

function readQuantity(name: string, spec: NumberSpec, text: string): number {
  const [, digits, unit] = /^(.*?)\s*([a-z°]*)$/s.exec(text) as string[];
  const size = UNITS[spec.unit as string]?.[unit];
  if (!size) return readNumber(name, spec, text);
  // "1,500s" has a decimal comma, although the same option runs to thousands of milliseconds.
  const number = size > 1 ? readDecimal(digits.replace(',', '.')) : readNumber(name, spec, digits);
  // Rounding removes the error of the multiplication, so that 1.1s is exactly 1100 ms.
  return +(number * size).toPrecision(15);
}

function readPoint(text: string): number[] {
  const bare = text.replace(/^[[(]\s*|\s*[\])]$/g, '');
  // "0,5 0,5" has decimal commas; "0.5,0.5" has a separating one.
  const spaced = bare.split(/\s*;\s*|,?\s+/);
  return (spaced.length === 2 ? spaced : bare.split(/\s*,\s*/)).map((part) => {
    const number = readDecimal(part.replace(',', '.').replace(/%$/, ''));
    return part.endsWith('%') ? number / 100 : number;
  });
}

// In a URL, "#" would start the fragment, so people leave it out.
const withHash = (color: string): string =>
  /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(color) ? `#${color}` : color;

function convert(name: string, spec: OptionSpec, typed: string): unknown {
  const text = typed.toLowerCase().replaceAll('−', '-');
  switch (spec.kind) {
    case 'number':
    case 'count':
      if (spec.kind === 'count' && text === 'auto') return text;
      return readQuantity(name, spec, text);
    case 'choice':
      return text;
    case 'boolean':
      if (['', 'true', '1', 'yes', 'on', name].includes(text)) return true;
      return ['false', '0', 'no', 'off'].includes(text) ? false : typed;
    case 'point':
      return readPoint(text);
    case 'custom':
      return spec.read ? spec.read(typed) : typed;
    case 'color':
      return withHash(typed);
    case 'colors':
      return text === 'stellar' ? text : splitColors(typed.replace(/["'[\]]/g, '')).map(withHash);
  }
}

/** Reads a value as people type it, and throws if it is not allowed. */
export function readValue(name: string, spec: OptionSpec, text: string): unknown {
  const typed = text.trim();
  if (typed.length > MAX_TEXT_LENGTH) {
    const limit = MAX_TEXT_LENGTH.toLocaleString('en-US');
    throw new RangeError(`${name} must be at most ${limit} characters long; got ${quote(typed)}.`);
  }
  const value = convert(name, spec, typed);
  if ([value].flat().some(Number.isNaN)) throw new TypeError(complaint(name, spec, typed));
  checkValue(name, spec, value, isPageColor);
  spec.check?.(value as never);
  return value;
}

/** Reads one typed option into a patch. The name may be in any case, with or without hyphens. */
export function readOption(typedName: string, text: string): Options {
  const key = typedName.replace(/[\s_-]/g, '').toLowerCase();
  const isTyped = (known: string): boolean => known.toLowerCase() === key;
  const name = optionNames.find(isTyped);
  if (!name) {
    refuseMissing(featureOptionNames.find(isTyped) ?? '');
    throw new TypeError(`Unknown option ${quote(typedName)}.${didYouMean(key, optionNames)}`);
  }
  return { [name]: readValue(name, optionTable[name], text) };
}

/** The text that `readOption` turns back into this value. */
export function writeValue(value: NonNullable<Options[OptionName]>): string {
  return Array.isArray(value) ? value.join(', ') : String(value);
}
