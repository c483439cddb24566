// Options as text, for attributes, URL parameters and flags.
import { isPageColor, splitColors } from './colors.js';
import { entryOf, featureOptionNames, refuseMissing } from './imports.js';
import { plainText, readItem, readNumber, splitList } from './numbers.js';
import { didYouMean, quote, withCommas } from './suggest.js';
import { optionNames, optionTable } from './table.js';
import type { OptionName, Options, OptionSpec } from './table.js';
import { checkValue, complaint } from './validate.js';

/** Room for a long palette or gradient. An option of the kind `custom` sets its own limit. */
const MAX_TEXT_LENGTH = 4000;

/** The keywords of a CSS position, as fractions of the canvas. */
const ACROSS = new Map([
  ['left', 0],
  ['center', 0.5],
  ['right', 1],
]);
const DOWN = new Map([
  ['top', 0],
  ['center', 0.5],
  ['bottom', 1],
]);

export const kebabCase = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A form in which "fpsLimit", "fps-limit" and "FPS limit" are equal. */
const squash = (name: string): string => plainText(name).replace(/[ _-]/g, '');

/** Finds a name however it was cased or joined. */
const findName = <Name extends string>(typed: string, known: readonly Name[]): Name | undefined =>
  known.find((name) => squash(name) === squash(typed));

/** Takes off the quotes and the semicolon that come along when a value is copied from code. */
const unwrap = (typed: string): string =>
  typed.replace(/\s*;$/, '').replace(/^["'“‘]\s*(.*?)\s*["'”’]$/s, '$1');

function readBoolean(name: string, typed: string): boolean | string {
  const word = plainText(typed);
  // HTML writes a switch that is on with no value, or with its own name.
  if (['', 'true', '1', 'yes', 'on'].includes(word) || findName(word, [name])) return true;
  return ['false', '0', 'no', 'off'].includes(word) ? false : typed;
}

/** Reads a place on the canvas, as two numbers or as a CSS position such as "top left". */
function readPosition(items: string[]): number[] {
  const [first, second] = items;
  if (items.length === 1 && (ACROSS.has(first) || DOWN.has(first))) {
    return readPosition([first, 'center']);
  }
  if (items.length !== 2) return [NaN];
  const downFirst = DOWN.has(first) && ACROSS.has(second);
  const [x, y] = downFirst ? [second, first] : items;
  return [ACROSS.get(x) ?? readItem(x), DOWN.get(y) ?? readItem(y)];
}

/** In a URL, "#" would start the fragment, so people leave it out. three.js writes "0x" for it. */
const withHash = (color: string): string =>
  color.replace(/^(?:0x)?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i, '#$1');

function readColors(typed: string): string | string[] {
  if (plainText(typed) === 'stellar') return 'stellar';
  return splitColors(typed.replace(/["'“”‘’[\]]/g, '')).map(withHash);
}

function convert(name: string, spec: OptionSpec, text: string): unknown {
  if (spec.kind === 'custom') return spec.read ? spec.read(text) : text;
  if (text.length > MAX_TEXT_LENGTH) {
    const limit = withCommas(MAX_TEXT_LENGTH);
    throw new RangeError(`${name} must be at most ${limit} characters long; got ${quote(text)}.`);
  }
  const typed = unwrap(text);
  switch (spec.kind) {
    case 'number':
      return readNumber(name, spec, typed);
    case 'count':
      return plainText(typed) === 'auto' ? 'auto' : readNumber(name, spec, typed);
    case 'choice':
      return findName(typed, spec.choices) ?? plainText(typed);
    case 'boolean':
      return readBoolean(name, typed);
    case 'point': {
      const items = splitList(typed);
      // A point with a range of its own is not on the canvas, and so has no left or top.
      return spec.min === undefined ? readPosition(items) : items.map((item) => readItem(item));
    }
    case 'color':
      return plainText(typed) === 'none' ? 'transparent' : withHash(typed);
    case 'colors':
      return readColors(typed);
  }
}

/** Reads a value as people type it, and throws if it is not allowed. */
export function readValue(name: string, spec: OptionSpec, text: string): unknown {
  const typed = text.trim();
  const value = convert(name, spec, typed);
  if ([value].flat().some(Number.isNaN)) throw new TypeError(complaint(name, spec, typed));
  checkValue(name, spec, value, isPageColor);
  spec.check?.(value as never);
  return value;
}

/** Reads one typed option into a patch. The name may be in any case, with or without hyphens. */
export function readOption(typedName: string, text: string): Options {
  const name = findName(typedName, optionNames);
  if (name) return { [name]: readValue(name, optionTable[name], text) };

  const missing = findName(typedName, featureOptionNames);
  // Turning a feature off asks nothing of it, and so needs no import.
  if (missing && readItem(text) === 0) return { [missing]: 0 };
  if (missing) refuseMissing(missing, entryOf('options', missing));
  const hint = didYouMean(squash(typedName), optionNames);
  throw new TypeError(`Unknown option ${quote(typedName)}.${hint}`);
}

/** The text that `readOption` turns back into this value. */
export function writeValue(value: NonNullable<Options[OptionName]>): string {
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
