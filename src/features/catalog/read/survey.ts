// What only the whole file can tell, so that no value depends on the rows above it.
import type { Column, Columns } from './columns.js';
import { QUANTITIES } from './names.js';
import { readAngle, readNumber } from './numbers.js';
import type { DecimalMark, Reading } from './numbers.js';
import type { Quantity, Table } from './types.js';
import { DEGREES, HOURS, MAS, RADIANS, UNITS } from './units.js';
import type { Unit } from './units.js';

/** If no more than this share of right ascensions passes 24, they may be typing mistakes. */
const STRAY_SHARE = 0.05;

export interface Survey {
  /** There is none if the file shows both marks, or neither. */
  decimalMark?: DecimalMark;
  /** More right ascensions are past 24 than typing mistakes would explain. */
  raExceedsHours: boolean;
  /** No star's parallax reaches one second of arc, so such a number is in milliarcseconds. */
  parallaxReachesOne: boolean;
}

export function readCell(quantity: Quantity, text: string): Reading {
  if (quantity === 'ra' || quantity === 'dec') return readAngle(text);
  return readNumber(text, quantity === 'distance' || quantity === 'kelvin');
}

export function surveyTable(table: Table, columns: Columns): Survey {
  const numeric = QUANTITIES.filter((quantity) => UNITS[quantity].length).flatMap((quantity) =>
    columns[quantity].map(({ textOf }) => ({ quantity, textOf })),
  );
  const marks = new Set<DecimalMark>(table.decimalPoint === 'certain' ? ['.'] : []);
  let plainAscensions = 0;
  let pastHours = 0;
  let parallaxReachesOne = false;

  table.eachRow((cells) => {
    for (const { quantity, textOf } of numeric) {
      const text = textOf(cells);
      const couldTellMark = text.includes(',') || !marks.has('.');
      if (!couldTellMark && quantity !== 'ra' && quantity !== 'parallax') continue;
      const { value, unit, mark, isSexagesimal } = readCell(quantity, text);
      if (mark) marks.add(mark);
      if (unit || isSexagesimal) continue;
      if (quantity === 'parallax' && value >= 1) parallaxReachesOne = true;
      if (quantity === 'ra' && Math.abs(value) <= 360) {
        plainAscensions++;
        if (Math.abs(value) > 24) pastHours++;
      }
    }
  });

  if (!marks.size && table.decimalPoint === 'usual') marks.add('.');
  return {
    decimalMark: marks.size === 1 ? [...marks][0] : undefined,
    raExceedsHours: pastHours > STRAY_SHARE * plainAscensions,
    parallaxReachesOne,
  };
}

/** The unit of a cell that gives none itself, if it can be told. */
export function impliedUnit(
  quantity: Quantity,
  { stated, usual }: Column,
  { value, isSexagesimal }: Reading,
  columns: Columns,
  survey: () => Survey,
): Unit | undefined {
  if (stated) return stated;
  switch (quantity) {
    case 'ra':
      // Sexagesimal right ascension is in hours by custom. Far past 24, it is no typing mistake.
      if (isSexagesimal) return value < 30 ? HOURS : undefined;
      return usual === DEGREES || survey().raExceedsHours ? DEGREES : usual;
    case 'dec':
      return columns.ra[0].stated === RADIANS && !isSexagesimal ? usual : DEGREES;
    case 'distance':
      return usual;
    case 'parallax':
      return usual ?? (survey().parallaxReachesOne ? MAS : undefined);
    default:
      return UNITS[quantity][0];
  }
}
