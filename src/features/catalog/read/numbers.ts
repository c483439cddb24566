import { quote } from '../../../options/suggest.js';

/** What people and programs write for a value that is unknown. */
export const isBlank = (text: string): boolean => /^([-–—?~.]*|#?n\/?a|nan|null|none)$/i.test(text);

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** A separator between thousands, any further groups, and any decimals. */
const GROUPED = /^[1-9]\d{0,2}([,.' ’])\d{3}(\1\d{3})*(?!\1)([.,]\d+)?$/;
/** A sign, hours or degrees and their mark, minutes, seconds, and N or S. */
const SEXAGESIMAL =
  /^([+-]?) ?([\d.]+) ?([hd°o]|deg)?(?:[ :]*(?<![\d.])([\d.]+) ?[m'′’]?(?:[ :]*(?<![\d.])([\d.]+) ?[s"”'′’]*)?)? ?([NS]?)$/;

/** Turns typographic minus signs, spaces and raised letters into plain ones, if there are any. */
const plainText = (text: string): string =>
  /[^ -~]| {2}/.test(text)
    ? text.normalize('NFKC').replace(/[−–]/g, '-').replace(/\s+/g, ' ')
    : text;

/** A value that is NaN if the text is not one, and the unit that the text gives it, if any. */
type Reading = [value: number, unit?: string];

/** Reads one file's numbers. It remembers their decimal marks, which tell what "1,234" means. */
export function createNumberReader(): [
  readAngle: (text: string) => Reading,
  readNumber: (text: string, reachesThousands: boolean, where: () => string) => Reading,
] {
  let sawPoint = false;
  let sawComma = false;

  function withPoint(text: string): string {
    sawPoint ||= text.includes('.');
    if (!text.includes(',')) return text;
    sawComma = true;
    return text.replace(',', '.');
  }

  /** Sexagesimal text with no mark of hours or degrees gets the unit ":". */
  function readAngle(cell: string): Reading {
    const text = withPoint(cell);
    if (PLAIN.test(text)) return [+text];
    // After a mark for minutes, a capital S that touches a number is seconds, and not south.
    const plain = plainText(text).replace(/[hd][ \d.]*m([ \d.]*\ds)?/i, (it) => it.toLowerCase());
    const [, sign, whole, mark, minutes, seconds, side] = SEXAGESIMAL.exec(plain) ?? [];
    const [m, s] = [+(minutes ?? 0), +(seconds ?? 0)];
    const valid = m < 60 && s <= 60 && !(minutes && +whole % 1);
    return [
      valid ? (sign === '-' || side === 'S' ? -1 : 1) * (+whole + m / 60 + s / 3600) : NaN,
      mark ? (mark === 'h' ? mark : 'd') : minutes && ':',
    ];
  }

  function readNumber(cell: string, reachesThousands: boolean, where: () => string): Reading {
    let [text, unit] = [cell, ''];
    if (!PLAIN.test(cell)) [, text = '', unit] = /^~?(.*\d)[ :]*(\D*)$/.exec(plainText(cell)) ?? [];
    const [, mark, moreGroups, decimals] = (reachesThousands && GROUPED.exec(text)) || [];
    const couldBeDecimal = !moreGroups && !decimals;
    if (couldBeDecimal && mark === ',' && sawComma === sawPoint) {
      throw new Error(
        `${where()}: the comma in ${quote(cell)} could mark decimals or thousands. Write the number without it.`,
      );
    }
    const isDecimal = mark === ',' ? sawComma : mark === '.' && (sawPoint || !sawComma);
    if (mark && !(couldBeDecimal && isDecimal)) text = text.replaceAll(mark, '');
    text = withPoint(text);
    return [PLAIN.test(text) ? +text : NaN, unit];
  }

  return [readAngle, readNumber];
}
