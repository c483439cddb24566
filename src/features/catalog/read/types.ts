/** A row of the file that did not become a star. */
export interface SkippedRow {
  /** The line of a table, or the position of a JSON row. Both count from 1. */
  line: number;
  reason: string;
}

/** What a column can hold. */
export type Quantity =
  | 'ra'
  | 'dec'
  | 'magnitude'
  | 'kelvin'
  | 'bv'
  | 'bpRp'
  | 'bp'
  | 'rp'
  | 'spectralType'
  | 'distance'
  | 'parallax'
  | 'name';

/** A column that was read. */
export interface ReadColumn {
  /** Its header, as the file writes it. */
  name: string;
  /** The unit that it was read in. Text has none, and nor has a column of mixed units. */
  unit?: string;
}

/** Stars in the file's order. A value that is unknown is NaN, and a name that is unknown is ''. */
export interface Catalog {
  count: number;
  /** Right ascension in degrees, from 0 up to 360. */
  ra: Float64Array;
  /** Declination in degrees. */
  dec: Float64Array;
  /** Apparent magnitude. */
  magnitude: Float32Array;
  kelvin: Float32Array;
  parsecs: Float32Array;
  names: string[];
  skipped: SkippedRow[];
  /** The column that each quantity came from. One that the file lacks is left out. */
  columns: Partial<Record<Quantity, ReadColumn>>;
}

/** For each quantity: its column's name, its name or unit or both, or `false` to leave it out. */
export type CatalogColumns = {
  [quantity in Quantity]?: string | { name?: string; unit?: string } | false | null;
};

/** Gives the trimmed text of a row's cell, by the column's index. */
export type Cells = (index: number) => string;

/** A file of any format, seen as a header and rows. */
export interface Table {
  header: string[];
  /** The unit of each column, in a file that lists them. */
  units: string[];
  /** What an error calls a row's number. */
  rowWord: 'Line' | 'Row';
  /** How sure the format itself makes it that a point marks decimals. */
  decimalPoint: 'certain' | 'usual' | 'unknown';
  /** Calls `take` for each row, or `skip` if the row cannot be used. It may be run again. */
  eachRow(take: (cells: Cells, line: number) => void, skip?: (row: SkippedRow) => void): void;
}
