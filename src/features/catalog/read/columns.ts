import { didYouMean, quote } from '../../../options/suggest.js';
import { checkNames } from '../../../options/validate.js';
import type { CatalogColumns, Quantity } from './types.js';

export interface Column {
  name: string;
  index: number;
  /** The unit that the caller or the file states, or ''. */
  unit: string;
}

/** The columns that hold each quantity, best first. */
export type Columns = Record<Quantity, Column[]>;

/** Each quantity's usual names, as patterns for `keyOf`'s result. A space starts a lower rank. */
const NAMES: Record<Quantity, string> = {
  ra: 'ra|rightascension',
  dec: 'dec?|decl|declination',
  magnitude: 'magv|(v|app|apparent|visual)?mag(nitude)? (hp|vt|g|photgmean)mag v',
  kelvin: 'teff(gspphot|val)?|temp(erature)?|kelvin',
  bv: 'bv|ci|colou?rindex',
  bpRp: 'bprp',
  bp: 'bpmag|photbpmeanmag',
  rp: 'rpmag|photrpmeanmag',
  spectralType: 'sp(ect?|ectral)?(type|class)?',
  // The last choice matches a name that is only a unit, such as "Light years".
  distance: 'dist(ance)?(gspphot)?|(?=p|l)',
  parallax: 'parallax|plx(value)?',
  name: 'proper|(star|proper|common)?name star|object|mainid|desig(nation)? bf hip hd hr (source)?id|source',
};
const QUANTITIES = Object.keys(NAMES) as Quantity[];

const ANGLES = { 'd|°|deg(rees?)?|d+m+s+': 1, 'rad(ians?)?': 180 / Math.PI };
/** The spellings of each unit, with its size in degrees, parsecs or milliarcseconds. */
const UNITS: Partial<Record<Quantity, Record<string, number>>> = {
  ra: { ...ANGLES, 'h|hrs?|hours?|h+m+s+': 15 },
  dec: ANGLES,
  magnitude: { mag: 1 },
  kelvin: { k: 1 },
  distance: { 'pc|parsecs?': 1, kpc: 1e3, 'lyr?|lightyears?': 0.306601 },
  parallax: { mas: 1, arcsec: 1e3 },
};

/** Drops what differs between spellings of one name: case, punctuation and the J2000 frame. */
const keyOf = (name: string): string =>
  `${name}`.toLowerCase().replace(/j?2000(\.0)?|icrs|decimal|[^\p{L}\d°]/gu, '');

/** Each pattern is compiled once, since every cell above the header is tried against it. */
const compiled: Record<string, RegExp> = {};
const whole = (pattern: string): RegExp => (compiled[pattern] ??= new RegExp(`^(${pattern})$`));

/** The factor from a unit to ours, or NaN if it is not a unit of this quantity. */
export const scaleOf = (quantity: Quantity, unit: string): number =>
  Object.entries(UNITS[quantity] ?? {}).find(([pattern]) =>
    whole(pattern).test(keyOf(unit)),
  )?.[1] ?? NaN;

function choiceOf(choices: CatalogColumns, quantity: Quantity): { name?: string; unit?: string } {
  const choice = choices[quantity] || {};
  return typeof choice === 'string' ? { name: choice } : choice;
}

export function checkChoices(choices: CatalogColumns): void {
  checkNames('columns', choices, QUANTITIES);
  for (const quantity of QUANTITIES) {
    checkNames(`columns.${quantity}`, choiceOf(choices, quantity), ['name', 'unit']);
  }
}

/** The columns that the caller chose for a quantity, or else those with its usual names. */
function candidates(
  header: string[],
  choices: CatalogColumns,
  quantity: Quantity,
  units?: string[],
): Column[] {
  const choice = choiceOf(choices, quantity);
  // A unit may end a name, but one letter is not enough: "RAh" holds only the whole hours.
  const suffix = `(?<unit>(?=k|°|..)(${Object.keys(UNITS[quantity] ?? {}).join('|')}))?`;
  const ranks = choices[quantity] === false ? [] : NAMES[quantity].split(' ');
  return (choice.name ? [ranks[0]] : ranks).flatMap((names) => {
    const pattern = whole(`(${names})${suffix}`);
    return header.flatMap((name, index) => {
      const [stem, note = ''] = name.split(/[([](.*)/s);
      const found = pattern.exec(keyOf(stem));
      // A note can show that the column is an absolute magnitude, an error or a velocity.
      const fits = choice.name
        ? name.trim().toLowerCase() === `${choice.name}`.toLowerCase()
        : found && !/abs|err|km/i.test(note);
      if (!fits) return [];
      const unit = choice.unit || keyOf(note) || found?.groups!.unit || keyOf(units?.[index] ?? '');
      return { name, index, unit };
    });
  });
}

/** A header is a row that names both halves of a place. */
export const isHeader = (cells: string[], choices: CatalogColumns): boolean =>
  (['ra', 'dec'] as const).every((quantity) => candidates(cells, choices, quantity).length);

export function findColumns(header: string[], choices: CatalogColumns, units?: string[]): Columns {
  const columns = {} as Columns;
  for (const quantity of QUANTITIES) {
    const found = candidates(header, choices, quantity, units);
    const wanted =
      choiceOf(choices, quantity).name ?? (quantity === 'ra' || quantity === 'dec' ? quantity : '');
    if (wanted && !found.length) {
      throw new Error(
        `No column ${quote(wanted)} in the header ${quote(header)}.${wanted === quantity ? '' : didYouMean(`${wanted}`, header)} ` +
          `Separate columns with , ; | or tabs, or pass columns: { ${quantity}: "its name" }.`,
      );
    }
    for (const { name, index } of found) {
      if (header.indexOf(name) < index) throw new Error(`Two columns are named ${quote(name)}.`);
    }
    columns[quantity] = found;
  }
  return columns;
}
