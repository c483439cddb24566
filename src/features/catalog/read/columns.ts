// Which columns hold each quantity, and what the file and the caller say of their units.
import { checkNames, quote } from '../../../contract/options.js';
import { missingColumn, unknownUnit } from './errors.js';
import { archiveUnits, keyOf, NAMES, QUANTITIES, splitName } from './names.js';
import { halfOfPlace, splitPlace, WHOLE_PLACE_NAME } from './places.js';
import type { CatalogColumns, Cells, Quantity, Table } from './types.js';
import { findUnit, isAngleUnit, MEASURED, UNITS } from './units.js';
import type { Unit } from './units.js';

export interface Column {
  name: string;
  textOf(cells: Cells): string;
  /** The unit that the caller or the file states. */
  stated?: Unit;
  /** The unit that the column has in the archive that the file comes from. */
  usual?: Unit;
}

/** The columns that hold each quantity, best first. */
export type Columns = Record<Quantity, Column[]>;

type Head = Pick<Table, 'header' | 'units'>;

interface Candidate {
  name: string;
  textOf(cells: Cells): string;
  /** The place of its name among the quantity's usual ones. */
  rank: number;
  /** What is stated where a unit would be, which may be no unit that we know. */
  statedText: string;
  usualText: string;
}

/** A note or a unit that shows an absolute magnitude, an error, a speed or another frame. */
const OTHER_QUANTITY = /abs|err|km|19\d\d|^(fk4|gal|ecl)/;
/** VizieR writes an absolute magnitude with a capital M, and an apparent one with a small m. */
const ABSOLUTE_MAGNITUDE = /^(V|G|Hp|VT|BP|RP)Mag$/;

const isAxis = (quantity: Quantity): quantity is 'ra' | 'dec' =>
  quantity === 'ra' || quantity === 'dec';

/** A name may end in a unit, but one letter is too little: "RAh" holds only the whole hours. */
function patternsOf(quantity: Quantity): RegExp[] {
  const units = UNITS[quantity].map(({ spelling }) => spelling).join('|');
  const names = isAxis(quantity) ? [...NAMES[quantity], WHOLE_PLACE_NAME] : NAMES[quantity];
  return names.map((name) => new RegExp(`^(${name})((in)?(?![hd]$)(?<unit>${units}))?$`));
}
const PATTERNS = Object.fromEntries(QUANTITIES.map((quantity) => [quantity, patternsOf(quantity)]));

function choiceOf(choices: CatalogColumns, quantity: Quantity): { name?: string; unit?: string } {
  const choice = choices[quantity] || {};
  return typeof choice === 'string' ? { name: choice } : choice;
}

export function checkChoices(choices: CatalogColumns): void {
  checkNames('columns', choices, QUANTITIES);
  for (const quantity of QUANTITIES) {
    const choice = choiceOf(choices, quantity);
    checkNames(`columns.${quantity}`, choice, ['name', 'unit']);
    for (const [part, value] of Object.entries(choice)) {
      if (value == null || typeof value === 'string') continue;
      throw new TypeError(`columns.${quantity}.${part} must be text; got ${quote(value)}.`);
    }
  }
}

/** What the row of units and the note in brackets say. If they disagree, it is no known unit. */
function statementOf(quantity: Quantity, listed: string, note: string): string {
  const [first, second] = [findUnit(quantity, listed), findUnit(quantity, note)];
  return first && second && first !== second ? `${listed} or ${note}` : listed || note;
}

/** The columns that the caller chose for a quantity, or else those with its usual names. */
function candidates(head: Head, choices: CatalogColumns, quantity: Quantity): Candidate[] {
  if (choices[quantity] === false) return [];
  const choice = choiceOf(choices, quantity);
  // Letter case counts only if it has to, as it does between "Vmag" and "VMag".
  const isExact = head.header.includes(choice.name ?? '');
  const isChosen = (name: string): boolean =>
    isExact ? name === choice.name : name.toLowerCase() === choice.name?.toLowerCase();
  const patterns = PATTERNS[quantity];
  const found: Candidate[] = [];

  head.header.forEach((name, index) => {
    const { stem, note } = splitName(name);
    const key = keyOf(stem);
    const rank = patterns.findIndex((pattern) => pattern.test(key));
    if (choice.name ? !isChosen(name) : rank < 0) return;

    const listed = keyOf(head.units[index] ?? '');
    const usualText = archiveUnits(head.header).get(key);
    const ending = usualText === undefined ? patterns[rank]?.exec(key)?.groups?.unit : '';
    const inFile = statementOf(quantity, listed, note) || ending;
    const holdsOther =
      [note, listed].some((text) => OTHER_QUANTITY.test(text)) ||
      ABSOLUTE_MAGNITUDE.test(stem) ||
      (quantity === 'distance' && isAngleUnit(inFile || choice.unit || usualText || ''));
    if (holdsOther && !choice.name) return;

    const isWholePlace = isAxis(quantity) && rank === patterns.length - 1;
    found.push({
      name,
      textOf: (cells) => (isWholePlace ? halfOfPlace(cells(index), quantity) : cells(index)),
      rank,
      statedText: choice.unit || inFile || '',
      usualText: usualText ?? '',
    });
  });

  const joined = isAxis(quantity) && splitPlace(head.header, quantity);
  if (!joined || (choice.name && !isChosen(joined.name))) return found;
  // It stands alone, since its first part may pass for a whole column, as "RA (h)" does.
  return [{ ...joined, rank: 0, statedText: choice.unit || joined.unit, usualText: '' }];
}

/** The names of the columns that hold a place: two, one for both halves, or none. */
export function placeNames(header: string[], choices: CatalogColumns): string[] {
  const head = { header, units: [] };
  const ra = candidates(head, choices, 'ra');
  const dec = ra.length ? candidates(head, choices, 'dec') : [];
  return dec.length ? [...new Set([...ra, ...dec].map(({ name }) => name))] : [];
}

/** A row of units has no number where a place would be, and a unit under a column that takes it. */
export function isUnitRow(header: string[], row: string[], choices: CatalogColumns): boolean {
  const cellsOf = (quantity: Quantity): string[] =>
    candidates({ header, units: [] }, choices, quantity).map(({ textOf }) =>
      textOf((index) => row[index] ?? ''),
    );
  return (
    !cellsOf('ra').some((cell) => /\d/.test(cell)) &&
    QUANTITIES.some((quantity) => cellsOf(quantity).some((cell) => findUnit(quantity, cell)))
  );
}

/** Smaller is better: a stated unit, an archive's, none, and last a note that is not understood. */
function doubtOf(quantity: Quantity, { statedText, usualText }: Candidate): number {
  if (!MEASURED.includes(quantity)) return 0;
  if (statedText) return findUnit(quantity, statedText) ? 0 : 3;
  return usualText ? 1 : 2;
}

function columnsFor(head: Head, choices: CatalogColumns, quantity: Quantity): Column[] {
  // The names break a tie, so that the order of the columns never does.
  const found = candidates(head, choices, quantity).sort(
    (a, b) =>
      doubtOf(quantity, a) - doubtOf(quantity, b) ||
      a.rank - b.rank ||
      a.name.length - b.name.length ||
      (a.name < b.name ? -1 : 1),
  );
  const chosen = choiceOf(choices, quantity).name ?? undefined;
  if (!found.length && (chosen || isAxis(quantity))) {
    throw missingColumn(quantity, head.header, chosen);
  }
  const twin = found.find(({ name }, at) => name === found[at + 1]?.name);
  if (twin) throw new Error(`Two columns are named ${quote(twin.name)}. Rename one.`);

  // Where units differ, one column must serve every row.
  const isMeasured = MEASURED.includes(quantity);
  return (isMeasured ? found.slice(0, 1) : found).map(({ name, textOf, statedText, usualText }) => {
    const stated = findUnit(quantity, statedText);
    if (isMeasured && statedText && !stated) throw unknownUnit(quantity, name);
    return { name, textOf, stated, usual: findUnit(quantity, usualText) };
  });
}

export function findColumns(head: Head, choices: CatalogColumns): Columns {
  const entries = QUANTITIES.map((quantity) => [quantity, columnsFor(head, choices, quantity)]);
  return Object.fromEntries(entries);
}
