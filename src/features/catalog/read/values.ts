// A row's cells as values in our units.
import { quote } from '../../../contract/options.js';
import type { Column, Columns } from './columns.js';
import { unknownUnit } from './errors.js';
import { keyOf, QUANTITIES } from './names.js';
import { isBlank } from './numbers.js';
import type { Reading } from './numbers.js';
import { impliedUnit, readCell, surveyTable } from './survey.js';
import type { Survey } from './survey.js';
import type { Catalog, Cells, Quantity, Table } from './types.js';
import { findUnit } from './units.js';
import type { Unit } from './units.js';

export interface Row {
  cells: Cells;
  line: number;
  /** Why the row cannot be a star, once that is known. */
  fault?: string;
}

export interface ValueReader {
  /** In degrees. */
  angle(row: Row, axis: 'ra' | 'dec'): number;
  /** The first value in the quantity's columns, or NaN. */
  number(row: Row, quantity: keyof typeof KNOWN_RANGES): number;
  text(row: Row, quantity: 'name' | 'spectralType'): string;
  /** The columns that have been read so far. */
  columnsRead(): Catalog['columns'];
}

const MAGNITUDES = { above: -50, below: 50 };
const COLOR_INDICES = { above: -2, below: 9 };
/** A value outside its range is a catalogue's code for unknown, such as a magnitude of 99.99. */
const KNOWN_RANGES = {
  magnitude: MAGNITUDES,
  bp: MAGNITUDES,
  rp: MAGNITUDES,
  bv: COLOR_INDICES,
  bpRp: COLOR_INDICES,
  kelvin: { above: 100, below: 1e7 },
  distance: { above: 0, below: 1e12 },
  parallax: { above: 0, below: 1e6 },
};
/** HYG writes this many parsecs where it has no distance. */
const HYG_UNKNOWN = 100_000;
const LARGEST_ANGLES = { ra: 360, dec: 90 };

function blame(row: Row, { name }: Column, text: string): void {
  row.fault ??= isBlank(text) ? `${name} is empty` : `${name} cannot be ${quote(text)}`;
}

export function createValueReader(table: Table, columns: Columns): ValueReader {
  // The survey reads the file a second time, so it waits until a cell needs it.
  let surveyed: Survey | undefined;
  function survey(): Survey {
    surveyed ??= surveyTable(table, columns);
    return surveyed;
  }

  /** The units in which each column has given a value. A column that gave none is not here. */
  const used = new Map<Column, Set<Unit | undefined>>();
  function noteUse(column: Column, unit?: Unit): void {
    if (!used.get(column)?.add(unit)) used.set(column, new Set([unit]));
  }

  /** The number as it is written, with "1,234" read by the file's decimal mark. */
  function settle(row: Row, text: string, { value, doubtfulMark }: Reading): number {
    if (!doubtfulMark) return value;
    const { decimalMark } = survey();
    if (decimalMark) return decimalMark === doubtfulMark ? value : Math.round(1000 * value);
    const mark = doubtfulMark === ',' ? 'comma' : 'point';
    const whole = Math.round(1000 * value);
    throw new Error(
      `${table.rowWord} ${row.line}: the ${mark} in ${quote(text)} could mark decimals or thousands. ` +
        `Write it as ${whole} or as ${value.toFixed(4)}.`,
    );
  }

  function convert(row: Row, quantity: Quantity, column: Column, text: string): number {
    const reading = readCell(quantity, text);
    const written = settle(row, text, reading);
    if (Number.isNaN(written)) return NaN;
    const unit = reading.unit
      ? findUnit(quantity, reading.unit)
      : impliedUnit(quantity, column, reading, columns, survey);
    if (unit) {
      noteUse(column, unit);
      return written * unit.scale + (unit.zero ?? 0);
    }
    if (reading.unit) return NaN;
    // A length that is not above zero means unknown, in any unit.
    if (written <= 0 && (quantity === 'distance' || quantity === 'parallax')) return 0;
    throw unknownUnit(quantity, column.name);
  }

  return {
    angle(row, axis) {
      const [column] = columns[axis];
      const text = column.textOf(row.cells);
      const degrees = convert(row, axis, column, text);
      if (!(Math.abs(degrees) <= LARGEST_ANGLES[axis])) blame(row, column, text);
      return degrees;
    },
    number(row, quantity) {
      const { above, below } = KNOWN_RANGES[quantity];
      for (const column of columns[quantity]) {
        const text = column.textOf(row.cells);
        if (isBlank(text)) continue;
        const value = convert(row, quantity, column, text);
        if (Number.isNaN(value)) blame(row, column, text);
        if (quantity === 'distance' && value === HYG_UNKNOWN) continue;
        if (value > above && value < below) return value;
      }
      return NaN;
    },
    text(row, quantity) {
      const column = columns[quantity].find(({ textOf }) => textOf(row.cells));
      if (!column) return '';
      noteUse(column);
      const cell = column.textOf(row.cells);
      const isNumbered = Number(cell) > 0 && /^\W*(hip|hd|hr)\W*$/i.test(column.name);
      // Joining copies the text. A slice of the file would keep the whole file in memory.
      return `${isNumbered ? keyOf(column.name).toUpperCase() : ''} ${cell}`.trim();
    },
    columnsRead() {
      const read: Catalog['columns'] = {};
      for (const quantity of QUANTITIES) {
        const column = columns[quantity].find((one) => used.has(one)) ?? columns[quantity][0];
        if (!column) continue;
        const [unit, another] = used.get(column) ?? [column.stated ?? column.usual];
        const { name } = column;
        read[quantity] = unit && !another ? { name, unit: unit.name } : { name };
      }
      return read;
    },
  };
}
