import { didYouMean, quote } from '../../../contract/options.js';
import type { Quantity } from './types.js';
import { UNITS } from './units.js';

/** Something that the file does not tell, and that `columns` can. */
export class ColumnError extends Error {
  /** The question alone, for a page that asks it. */
  readonly problem: string;
  /** How to mend the file, for someone who cannot pass `columns`. */
  readonly advice: string;
  /** The key of `columns` that would answer it. */
  readonly key: Quantity;
  /** The units to choose from. There are none if the column itself is missing. */
  readonly units: string[];

  constructor(problem: string, advice: string, key: Quantity, units: string[] = []) {
    const answer = units.length ? `{ unit: "${units[0]}" }` : '"its name"';
    super(`${problem} ${advice}, or pass columns: { ${key}: ${answer} }.`);
    this.problem = problem;
    this.advice = `${advice}.`;
    this.key = key;
    this.units = units;
  }
}

export function unknownUnit(quantity: Quantity, name: string): ColumnError {
  const units = UNITS[quantity].map((unit) => unit.name);
  const [first, second] = units;
  return new ColumnError(
    `Cannot tell whether ${quote(name)} is in ${first} or ${second}.`,
    `Name it "${quantity} (${first})" or "${quantity} (${second})"`,
    quantity,
    units,
  );
}

export function missingColumn(quantity: Quantity, header: string[], chosen?: string): ColumnError {
  const suggestion = chosen ? didYouMean(chosen, header) : '';
  return new ColumnError(
    `No column ${quote(chosen ?? quantity)} in the header ${quote(header)}.${suggestion}`,
    'Separate columns with commas, semicolons, bars or tabs, and name the J2000 places "RA" and "Dec"',
    quantity,
  );
}
