// One cell's text as a number. Nothing here remembers another cell.

/** What people and programs write for a value that is unknown. */
export const isBlank = (text: string): boolean => /^([-–—?~.]*|#?n\/?a|nan|null|none)$/i.test(text);

export type DecimalMark = '.' | ',';

/** A cell's value, which is NaN if the text is not a number. */
export interface Reading {
  value: number;
  /** The unit that the cell itself gives, or ''. */
  unit: string;
  /** The decimal mark that the cell shows beyond doubt. */
  mark?: DecimalMark;
  /** The mark of a cell such as "1,234". `value` takes it for a decimal mark. */
  doubtfulMark?: DecimalMark;
  isSexagesimal?: boolean;
}

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const WITH_UNIT = /^~?(?<digits>.*\d)[ :]*(?<unit>\D*)$/;
const GROUPED =
  /^[1-9]\d{0,2}(?<separator>[,.' ’])\d{3}(?<more>(\k<separator>\d{3})*)(?!\k<separator>)(?<decimals>[.,]\d+)?$/;
const SEXAGESIMAL = new RegExp(
  [
    '^(?<sign>[+-]?) ?(?<whole>[\\d.]+) ?(?<unit>[hd°o]|deg)?',
    `(?:[ :]*(?<![\\d.])(?<minutes>[\\d.]+) ?[m'′’]?`,
    `(?:[ :]*(?<![\\d.])(?<seconds>[\\d.]+) ?[s"”'′’]*)?)?`,
    ' ?(?<side>[NS]?)$',
  ].join(''),
);

/** Turns typographic minus signs, spaces and raised letters into plain ones, if there are any. */
const plainText = (text: string): string =>
  /[^ -~]| {2}/.test(text)
    ? text.normalize('NFKC').replace(/[−–]/g, '-').replace(/\s+/g, ' ')
    : text;

function markOf(text: string): DecimalMark | undefined {
  if (text.includes(',')) return ',';
  return text.includes('.') ? '.' : undefined;
}

/** Reads a decimal or a sexagesimal angle. */
export function readAngle(cell: string): Reading {
  const mark = markOf(cell);
  const text = mark === ',' ? cell.replace(',', '.') : cell;
  if (PLAIN.test(text)) return { value: Number(text), unit: '', mark };

  // After a mark for minutes, a capital S that touches a number is seconds, and not south.
  const plain = plainText(text).replace(/[hd][ \d.]*m([ \d.]*\ds)?/i, (part) => part.toLowerCase());
  const parts = SEXAGESIMAL.exec(plain)?.groups;
  if (!parts) return { value: NaN, unit: '' };
  const isSexagesimal = parts.minutes !== undefined;
  const whole = Number(parts.whole);
  const minutes = Number(parts.minutes ?? 0);
  const seconds = Number(parts.seconds ?? 0);
  const isValid = minutes < 60 && seconds <= 60 && (!isSexagesimal || Number.isInteger(whole));
  if (!isValid) return { value: NaN, unit: '' };

  const sign = parts.sign === '-' || parts.side === 'S' ? -1 : 1;
  // A raised "o" often stands in for the degree sign.
  const unit = parts.unit === 'o' ? '°' : (parts.unit ?? '');
  return { value: sign * (whole + minutes / 60 + seconds / 3600), unit, mark, isSexagesimal };
}

function readDigits(digits: string, unit: string): Reading {
  const mark = markOf(digits);
  const text = mark === ',' ? digits.replace(',', '.') : digits;
  return PLAIN.test(text) ? { value: Number(text), unit, mark } : { value: NaN, unit: '' };
}

/** Reads a number and any unit after it. Only one that `reachesThousands` may be grouped. */
export function readNumber(cell: string, reachesThousands: boolean): Reading {
  const parts = PLAIN.test(cell) ? undefined : WITH_UNIT.exec(plainText(cell))?.groups;
  const digits = parts?.digits ?? cell;
  const unit = parts?.unit ?? '';
  const groups = reachesThousands ? GROUPED.exec(digits)?.groups : undefined;
  if (!groups) return readDigits(digits, unit);

  const { separator, more, decimals } = groups;
  const doubtfulMark = more || decimals ? undefined : markOf(separator);
  if (doubtfulMark) return { value: readDigits(digits, unit).value, unit, doubtfulMark };
  return readDigits(digits.replaceAll(separator, ''), unit);
}
