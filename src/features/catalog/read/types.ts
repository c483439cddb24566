/** A row of the file that did not become a star. */
export interface SkippedRow {
  /** The line of a table, or the position of a JSON row. Both count from 1. */
  line: number;
  reason: string;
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

/** For each quantity: its column's name, its name or unit or both, or `false` to leave it out. */
export type CatalogColumns = {
  [quantity in Quantity]?: string | { name?: string; unit?: string } | false | null;
};

/** Gives the trimmed text of a row's cell, by the column's index. */
export type Cells = (index: number) => string;

/** A file of any format, seen as a header and rows. */
export type Table = [
  header: string[],
  /** The unit of each column, in a file that lists them. */
  units: string[] | undefined,
  /** What an error calls a row's number. */
  rowWord: 'Line' | 'Row',
  /** Calls `visit` for each row, with its cells or with the reason that it cannot be used. */
  eachRow: (visit: (row: Cells | string, line: number) => void) => void,
];
