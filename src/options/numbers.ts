// Reads numbers as people type them. Text that is no number gives NaN.
import type { NumberSpec } from './spec.js';
import { complaint } from './validate.js';

/** For each unit of an option, the ways to write the same quantity and their sizes in that unit. */
const UNITS: Record<string, Record<string, number | undefined>> = {
  deg: { deg: 1, '°': 1, º: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 },
  s: { s: 1, ms: 0.001 },
  ms: { s: 1000, ms: 1 },
  px: { px: 1 },
  fps: { fps: 1, hz: 1 },
  /** A small number with no unit, which is a share or a factor. */
  ratio: { '%': 0.01, x: 1, '×': 1 },
  /** A large number with no unit. */
  amount: { k: 1e3, m: 1e6 },
};

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
/** Thousands, with one mark throughout, and then perhaps decimals after another mark. */
const GROUPED =
  /^(?<whole>[+-]?[1-9]\d{0,2}(?<mark>[.,_ '’])\d{3}(?:\2\d{3})*)(?<rest>(?!\2)[.,]\d+)?$/;

/** Gives the characters of a plain keyboard, where a word processor or an input method has others. */
export const plainText = (typed: string): string =>
  typed
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

/** `Number` alone would also take "", "0x10" and "Infinity". */
function readDecimal(digits: string): number {
  const text = digits.replace(',', '.');
  return DECIMAL.test(text) ? Number(text) : NaN;
}

interface Quantity {
  digits: string;
  /** The unit as it was typed, and its size. */
  suffix: string;
  size: number;
}

function splitUnit(text: string, unit: string): Quantity {
  const [, digits, suffix] = /^(.*?) ?([a-z°º%×]*)$/.exec(text) as string[];
  const size = suffix ? UNITS[unit][suffix] : 1;
  return { digits, suffix, size: typeof size === 'number' ? size : NaN };
}

/** Rounding removes the error of the multiplication, so that 1.1s is exactly 1100 ms. */
const scaled = (number: number, size: number): number =>
  size === 1 ? number : Number((number * size).toPrecision(15));

/** Reads digits that may be grouped in thousands. `refuse` is given advice if they are not clear. */
function readThousands(
  { digits, suffix, size }: Quantity,
  spec: NumberSpec,
  refuse: (advice: string) => never,
): number {
  const groups = GROUPED.exec(digits)?.groups;
  if (!groups) {
    // "5,0000" is a slip in typing thousands, and must not be taken for 5.
    if (spec.whole && !suffix && /^\d+(,[\d,]*|\.\d{4,})$/.test(digits)) {
      refuse('Write thousands in groups of three digits, or with no separator.');
    }
    return readDecimal(digits);
  }
  const { whole, mark, rest = '' } = groups;
  const thousands = readDecimal(whole.replaceAll(mark, '') + rest);
  const mayBeDecimal = !rest && /^[^.,]+[.,]\d{3}$/.test(whole);
  if (!mayBeDecimal) return thousands;

  // Below 10,000, and before a multiplier, a point is far more likely to be a decimal one.
  const unclear = size > 1 ? mark === ',' : mark === '.' && spec.max > 9999;
  const decimal = readDecimal(whole);
  if (unclear) refuse(`That is ambiguous: write ${thousands}${suffix} or ${decimal}${suffix}.`);
  return mark === '.' ? decimal : thousands;
}

/** Reads the value of a numeric option, and throws if it could mean two things. */
export function readNumber(name: string, spec: NumberSpec, typed: string): number {
  const text = plainText(typed);
  // Text that a program wrote from a number always means that number.
  if (DECIMAL.test(text) && String(Number(text)) === text) return Number(text);

  const runsToThousands = spec.max > 999;
  const quantity = splitUnit(text, spec.unit ?? (runsToThousands ? 'amount' : 'ratio'));
  // "1,500s" has a decimal comma, although the same option runs to thousands of milliseconds.
  const inLargerUnit = spec.unit && quantity.size > 1;
  if (!runsToThousands || inLargerUnit) return scaled(readDecimal(quantity.digits), quantity.size);
  const number = readThousands(quantity, spec, (advice) => {
    throw new RangeError(`${complaint(name, spec, typed)} ${advice}`);
  });
  return scaled(number, quantity.size);
}

/** The items of a list such as "[0.25, 0.5]", "25 % 50 %" or "0,25;0,5". */
export function splitList(typed: string): string[] {
  const bare = plainText(typed)
    .replace(/^[[(] ?| ?[\])]$/g, '')
    .replace(/(?<=\d) (?=[%°º]|(deg|grad|rad|turn)\b)/g, '');
  // In "0,5 0,5" the commas are decimal, since something else separates the items.
  const items = bare.split(/ ?; ?| ?, | ,| /);
  return items.length > 1 ? items : bare.split(',');
}

/** Reads a list of shares, which may be percentages, or a list of angles in any CSS unit. */
export const readNumbers = (typed: string, unit: 'deg' | 'ratio' = 'ratio'): number[] =>
  splitList(typed).map((item) => readItem(item, unit));

/** Reads one share or angle. Unlike in a list, a comma in it is always decimal. */
export function readItem(typed: string, unit: 'deg' | 'ratio' = 'ratio'): number {
  const { digits, size } = splitUnit(plainText(typed), unit);
  return scaled(readDecimal(digits), size);
}
