import { quote } from '../../../options/suggest.js';
import { findColumns, scaleOf } from './columns.js';
import type { Column } from './columns.js';
import { createNumberReader, isBlank } from './numbers.js';
import { kelvinOfBpRp, kelvinOfBV, kelvinOfType } from './temperature.js';
import type { Catalog, CatalogColumns, Cells, Quantity, SkippedRow, Table } from './types.js';
import { settleUnits, unitError } from './units.js';

/** HYG writes this many parsecs where it has no distance. */
const HYG_UNKNOWN = 100_000;
/** If no more than this share of right ascensions passes 24, they may be typing mistakes. */
const STRAY_SHARE = 0.05;

/** Turns each row into a star, or into the reason why it is not one. */
export function readStars(
  [header, units, rowWord, eachRow]: Table,
  choices: CatalogColumns,
): Catalog {
  const columns = findColumns(header, choices, units);
  const scales = settleUnits(columns, header);
  const [readAngle, readNumber] = createNumberReader();
  /** Right ascension, declination, magnitude, kelvin and parsecs. */
  const lists: number[][] = [[], [], [], [], []];
  const names: string[] = [];
  const skipped: SkippedRow[] = [];
  // These count the right ascensions that have no unit, and those of them that cannot be hours.
  let [unitless, notHours, largestParallax] = [0, 0, 0];
  // These belong to the row that is being read.
  let cells: Cells, line: number, reason: string, hasUnit: boolean;

  const where = (): string => `${rowWord} ${line}`;
  const blame = ({ name }: Column, text: string): void => {
    reason ||= isBlank(text) ? `${name} is empty` : `${name} cannot be ${quote(text)}`;
  };

  function angle(quantity: 'ra' | 'dec', limit: number): number {
    const [column] = columns[quantity];
    const text = cells(column.index);
    const [value, unit] = readAngle(text);
    let scale = scales[quantity];
    if (unit === 'd') scale = 1;
    else if (unit === 'h') scale = quantity === 'ra' ? 15 : NaN;
    else if (unit && !scale && quantity === 'ra') {
      // Sexagesimal right ascension is in hours by custom. Far past 24, it is no typing mistake.
      if (value >= 30) throw unitError(quantity, column);
      scale = 15;
    }
    hasUnit = scale !== 0;
    const degrees = hasUnit ? value * scale : value;
    if (!(Math.abs(degrees) <= limit)) blame(column, text);
    return degrees;
  }

  /** The first value in the quantity's columns. One outside the bounds is a code for unknown. */
  function number(quantity: Quantity, above = -50, below = 50): number {
    for (const column of columns[quantity]) {
      const text = cells(column.index);
      if (isBlank(text)) continue;
      const isDistance = quantity === 'distance';
      const [read, unit] = readNumber(text, isDistance || quantity === 'kelvin', where);
      if (isDistance && read && !unit && !scales.distance) throw unitError(quantity, column);
      const value = read * (unit ? scaleOf(quantity, unit) : scales[quantity] || 1);
      if (Number.isNaN(value)) blame(column, text);
      if (value > above && value < below && !(isDistance && value === HYG_UNKNOWN)) return value;
    }
    return NaN;
  }

  function text(quantity: Quantity): string {
    for (const { name, index } of columns[quantity]) {
      const cell = cells(index);
      const prefix = /^h(ip|d|r)$/i.test(name) && +cell ? name.toUpperCase() : '';
      // Joining copies the text. A slice of the file would keep the whole file in memory.
      if (cell) return `${prefix} ${cell}`.trim();
    }
    return '';
  }

  function readStar(): void {
    const ra = angle('ra', 360);
    const raHasUnit = hasUnit;
    const dec = angle('dec', 90);
    if (reason) return;
    const magnitude = number('magnitude');
    const kelvin =
      number('kelvin', 100, 1e7) ||
      kelvinOfBV(number('bv', -2, 9)) ||
      kelvinOfBpRp(number('bpRp', -2, 9)) ||
      kelvinOfBpRp(number('bp') - number('rp')) ||
      kelvinOfType(text('spectralType'));
    const distance = number('distance', 0, 1e12);
    const parallax = distance ? 0 : number('parallax', 0, 1e6);
    if (magnitude < -26) reason = 'it is the Sun';
    if (reason) return;

    if (!raHasUnit) {
      unitless++;
      if (ra < 0 || ra > 24) notHours++;
    }
    if (parallax > largestParallax) largestParallax = parallax;
    const values = [ra < 0 ? ra + 360 : ra, dec, magnitude, kelvin, distance || 1000 / parallax];
    values.forEach((value, at) => lists[at].push(value));
    names.push(text('name'));
  }

  eachRow((row, rowLine) => {
    line = rowLine;
    if (typeof row === 'string') reason = row;
    else {
      [cells, reason] = [row, ''];
      readStar();
    }
    if (reason) skipped.push({ line, reason });
  });

  const count = names.length;
  if (!count && skipped.length) {
    throw new Error(`No row is a star. ${rowWord} ${skipped[0].line}: ${skipped[0].reason}.`);
  }
  // No star's parallax reaches one second of arc, so a larger number is in milliarcseconds.
  if (largestParallax && largestParallax < 1 && !scales.parallax) {
    throw unitError('parallax', columns.parallax[0]);
  }
  const inHours = unitless && notHours <= STRAY_SHARE * unitless;
  // Only HYG, which is known by its column of proper names, is taken to be in hours unasked.
  if (inHours && (notHours || unitless < count || !header.includes('proper'))) {
    throw unitError('ra', columns.ra[0]);
  }
  const [ra, dec] = lists.slice(0, 2).map((list) => new Float64Array(list));
  const [magnitude, kelvin, parsecs] = lists.slice(2).map((list) => new Float32Array(list));
  for (let at = 0; at < count; at++) ra[at] = (ra[at] * (inHours ? 15 : 1)) % 360;
  return { count, ra, dec, magnitude, kelvin, parsecs, names, skipped };
}
