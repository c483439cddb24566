import { findColumns } from './columns.js';
import { kelvinOfBpRp, kelvinOfBV, kelvinOfType } from './temperature.js';
import type { Catalog, CatalogColumns, Cells, SkippedRow, Table } from './types.js';
import { createValueReader } from './values.js';
import type { Row, ValueReader } from './values.js';

/** Only the Sun is brighter than this. */
const SUN_MAGNITUDE = -26;

const kelvinOf = ({ number, text }: ValueReader, row: Row): number =>
  number(row, 'kelvin') ||
  kelvinOfBV(number(row, 'bv')) ||
  kelvinOfBpRp(number(row, 'bpRp')) ||
  kelvinOfBpRp(number(row, 'bp') - number(row, 'rp')) ||
  kelvinOfType(text(row, 'spectralType'));

const parsecsOf = ({ number }: ValueReader, row: Row): number =>
  number(row, 'distance') || 1000 / number(row, 'parallax');

/** Turns each row into a star, or into the reason why it is not one. */
export function readStars(table: Table, choices: CatalogColumns): Catalog {
  const read = createValueReader(table, findColumns(table, choices));
  const lists: Record<'ra' | 'dec' | 'magnitude' | 'kelvin' | 'parsecs', number[]> = {
    ra: [],
    dec: [],
    magnitude: [],
    kelvin: [],
    parsecs: [],
  };
  const names: string[] = [];
  const skipped: SkippedRow[] = [];

  function addStar(row: Row): void {
    const ra = read.angle(row, 'ra');
    const dec = read.angle(row, 'dec');
    if (row.fault) return;
    const magnitude = read.number(row, 'magnitude');
    const kelvin = kelvinOf(read, row);
    const parsecs = parsecsOf(read, row);
    if (magnitude < SUN_MAGNITUDE) row.fault = 'it is the Sun';
    if (row.fault) return;
    lists.ra.push((ra < 0 ? ra + 360 : ra) % 360);
    lists.dec.push(dec);
    lists.magnitude.push(magnitude);
    lists.kelvin.push(kelvin);
    lists.parsecs.push(parsecs);
    names.push(read.text(row, 'name'));
  }

  function take(cells: Cells, line: number): void {
    const row: Row = { cells, line };
    addStar(row);
    if (row.fault) skipped.push({ line, reason: row.fault });
  }
  table.eachRow(take, (row) => skipped.push(row));

  if (!names.length && skipped.length) {
    const [{ line, reason }] = skipped;
    throw new Error(`No row is a star. ${table.rowWord} ${line}: ${reason}.`);
  }
  return {
    count: names.length,
    ra: new Float64Array(lists.ra),
    dec: new Float64Array(lists.dec),
    magnitude: new Float32Array(lists.magnitude),
    kelvin: new Float32Array(lists.kelvin),
    parsecs: new Float32Array(lists.parsecs),
    names,
    skipped,
    columns: read.columnsRead(),
  };
}
