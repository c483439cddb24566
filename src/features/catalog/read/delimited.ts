import { dsvFormat } from 'd3-dsv';
import { isUnitRow, placeNames } from './columns.js';
import { checkLimit, MAX_ROWS } from './limits.js';
import type { CatalogColumns, Table } from './types.js';

const DELIMITERS = ',;\t|';
/** The header must be within this many characters of the start. */
const HEAD_LENGTH = 200_000;
const LINE_BREAK = /\r\n?|\n/;

const isComment = (cells: string[]): boolean => /^\s*#/.test(cells[0]);
/** The row of sums that a spreadsheet adds. */
const isTotal = (cells: string[]): boolean => cells.some((cell) => /^\s*total\s*$/i.test(cell));
/** An empty row, or a rule of dashes. */
const isEmpty = (cells: string[]): boolean => cells.every((cell) => /^[-=:`\s]*$/.test(cell));
const hasNumber = (cells: string[]): boolean => cells.some((cell) => /^[\s+-]*\d/.test(cell));
const trimmed = (cells: string[]): string[] => cells.map((cell) => cell.trim());
const bare = (text: string): string => text.replace(/[" ]/g, '');

/** The parser knows a quoted cell only if its quotes touch the delimiters. */
function withoutPadding(text: string, delimiter: string): string {
  if (!/" | "/.test(text)) return text;
  const padded = new RegExp(`(^|[${delimiter}]) *(("[^"]*")+) *(?=[${delimiter}]|$)`, 'gm');
  return text.replace(padded, '$1$2');
}

function checkLineCount(text: string): void {
  const newline = text.includes('\n') ? '\n' : '\r';
  let lines = 0;
  for (let at = text.indexOf(newline); at >= 0; at = text.indexOf(newline, at + 1)) {
    lines++;
    checkLimit(lines, MAX_ROWS, 'lines');
  }
}

/** The file's first rows, as its delimiter divides them. */
interface Opening {
  delimiter: string;
  rows: string[][];
  headerAt: number;
}

/** Finds the header, and with it the delimiter. */
function findHeader(start: string, choices: CatalogColumns): Opening {
  const places = (cells: string[]): number => placeNames(trimmed(cells), choices).length;
  const tests: ((cells: string[]) => boolean)[] = [
    (cells) => !isComment(cells) && places(cells) > 1,
    (cells) => places(cells) > 1,
    // One column for the whole place comes later, since a title may read "Coordinates" too.
    (cells) => places(cells) > 0,
    // With no header, the error lists the first row that could have been one.
    (cells) => !isComment(cells) && Boolean(cells[1]),
    (cells) => !isEmpty(cells),
  ];
  const readings = [...DELIMITERS].map((delimiter) => ({
    delimiter,
    rows: dsvFormat(delimiter).parseRows(withoutPadding(start, delimiter)),
  }));
  // A wrong delimiter may leave cells that pass for a header, so the widest header wins.
  const widthOf = ({ rows, headerAt }: Opening): number => rows[headerAt].length;
  for (const test of tests) {
    const [best] = readings
      .map((reading) => ({ ...reading, headerAt: reading.rows.findIndex(test) }))
      .filter(
        // The parser takes any character after a closing quote for the delimiter, so check it.
        ({ delimiter, rows, headerAt }) =>
          headerAt >= 0 && bare(start).includes(bare(rows[headerAt].join(delimiter))),
      )
      .sort((a, b) => widthOf(b) - widthOf(a));
    if (best) return best;
  }
  throw new Error('The file is empty.');
}

/** The lines of a row's quoted cells, after the first of each. */
const furtherLines = (cells: string[]): string[] =>
  cells.filter((cell) => LINE_BREAK.test(cell)).flatMap((cell) => cell.split(LINE_BREAK).slice(1));

/** Reads CSV and its relatives, with titles, comments and units about the header. */
export function delimitedTable(file: string, choices: CatalogColumns): Table {
  checkLineCount(file);
  const { delimiter, rows, headerAt } = findHeader(file.slice(0, HEAD_LENGTH), choices);
  const header = trimmed(rows[headerAt]);
  const below = rows.findIndex((cells, index) => index > headerAt && !isEmpty(cells));
  const hasUnits = below >= 0 && isUnitRow(header, rows[below], choices);
  const headEnd = hasUnits ? below : headerAt;
  const text = withoutPadding(file, delimiter);
  const hasQuotes = text.includes('"');

  const eachRow: Table['eachRow'] = (take, skip) => {
    let nextLine = 1;
    let inLaterTable = false;
    dsvFormat(delimiter).parseRows(text, (cells, index): undefined => {
      const line = nextLine;
      const further = hasQuotes ? furtherLines(cells) : [];
      nextLine += 1 + further.length;
      // A quote that is left open swallows the rows below it.
      if (!inLaterTable && further.some((part) => part.split(delimiter).length >= header.length)) {
        throw new Error(`Line ${line} opens a quote and does not close it.`);
      }
      if (index <= headEnd || isEmpty(cells)) return;
      // Files that were joined end to end repeat their header.
      if (!inLaterTable && header.every((name, column) => name === cells[column]?.trim())) return;
      if (!hasNumber(cells) && !isComment(cells) && placeNames(trimmed(cells), choices).length) {
        throw new Error(`Line ${line} starts a second table. Save each as a file of its own.`);
      }
      if (inLaterTable) return;

      // VizieR announces each table so. One with places is refused at its header, above.
      if (/^\s*#Table\b/.test(cells[0])) {
        inLaterTable = true;
        skip?.({ line, reason: 'it starts a second table, which has no places' });
      } else if (isComment(cells) || isTotal(cells)) {
        if (cells.length === header.length) skip?.({ line, reason: 'it is a comment or a total' });
      } else if (isEmpty(cells.slice(header.length))) {
        take((column) => cells[column]?.trim() ?? '', line);
      } else {
        const reason = `it has more cells than the header; quote those that hold "${delimiter}"`;
        skip?.({ line, reason });
      }
    });
  };
  return {
    header,
    units: hasUnits ? rows[below] : [],
    rowWord: 'Line',
    decimalPoint: delimiter === ',' ? 'usual' : 'unknown',
    eachRow,
  };
}
