import { dsvFormat } from 'd3-dsv';
import { isHeader, scaleOf } from './columns.js';
import { checkLimit, MAX_ROWS } from './limits.js';
import type { CatalogColumns, Table } from './types.js';

const DELIMITERS = ',;\t|';
/** The header must be within this many characters of the start. */
const HEAD_LENGTH = 200_000;
const LINE_BREAK = /\r\n?|\n/;

/** A comment, or the row of totals that a spreadsheet adds. */
const isComment = (cells: string[]): boolean => /^(#|total$)/i.test(cells[0]);
/** An empty row, or a rule of dashes. */
const isEmpty = (cells: string[]): boolean => cells.every((cell) => /^[-=:`\s]*$/.test(cell));
const hasNumber = (cells: string[]): boolean => cells.some((cell) => /^[\s+-]*\d/.test(cell));
const bare = (text: string): string => text.replace(/[" ]/g, '');

function parse(
  text: string,
  delimiter: string,
  take: (cells: string[], index: number) => string[] | undefined,
): string[][] {
  // The parser knows a quoted cell only if its quotes touch the delimiters, so padding goes first.
  const padded = new RegExp(`(^|[${delimiter}]) *(("[^"]*")+) *(?=[${delimiter}]|$)`, 'gm');
  return dsvFormat(delimiter).parseRows(
    /" | "/.test(text) ? text.replace(padded, '$1$2') : text,
    take,
  );
}

/** Finds the header, and with it the delimiter. `at` is its index among the file's first rows. */
function findHeader(
  head: string,
  choices: CatalogColumns,
): [delimiter: string, rows: string[][], at: number] {
  const tests: ((cells: string[]) => unknown)[] = [
    (cells) => !isComment(cells) && isHeader(cells, choices),
    (cells) => isHeader(cells, choices),
    // With no header, the error lists the first row that could have been one.
    (cells) => !isComment(cells) && cells[1],
    (cells) => !isEmpty(cells),
  ];
  for (const test of tests) {
    for (const delimiter of DELIMITERS) {
      const rows = parse(head, delimiter, (cells) => cells);
      const at = rows.findIndex(test);
      // The parser takes any character after a closing quote for the delimiter, so check it.
      if (at >= 0 && bare(head).includes(bare(rows[at].join(delimiter))))
        return [delimiter, rows, at];
    }
  }
  throw new Error('The file is empty.');
}

/** Reads CSV and its relatives, with titles, comments and units about the header. */
export function delimitedTable(text: string, choices: CatalogColumns): Table {
  const newline = text.includes('\n') ? '\n' : '\r';
  for (let at = 0, lines = 0; (at = text.indexOf(newline, at) + 1);) {
    checkLimit(++lines, MAX_ROWS, 'lines');
  }

  const [delimiter, rows, at] = findHeader(text.slice(0, HEAD_LENGTH), choices);
  const header = rows[at].map((name) => name.trim());
  const below = rows.findIndex((cells, index) => index > at && !isEmpty(cells));
  const hasUnits = rows[below]?.some((cell) => scaleOf('ra', cell)) && !hasNumber(rows[below]);
  const hasQuotes = text.includes('"');

  const eachRow: Table[3] = (visit) => {
    let nextLine = 1;
    parse(text, delimiter, (cells, index): undefined => {
      const line = nextLine++;
      for (const cell of hasQuotes ? cells : []) {
        if (!LINE_BREAK.test(cell)) continue;
        for (const part of cell.split(LINE_BREAK).slice(1)) {
          nextLine++;
          // A quote that is left open swallows the rows below it.
          if (part.split(delimiter).length >= header.length) {
            throw new Error(`Line ${line} opens a quote and does not close it.`);
          }
        }
      }
      if (index <= (hasUnits ? below : at) || isEmpty(cells)) return;
      // Files that were joined end to end repeat their header.
      if (header.every((name, column) => name === cells[column]?.trim())) return;
      if (/^#Table\b/.test(cells[0]) || (!hasNumber(cells) && isHeader(cells, choices))) {
        throw new Error(`Line ${line} starts a second table.`);
      }
      if (isComment(cells)) {
        if (cells.length === header.length) visit('it is a comment or a total', line);
      } else if (isEmpty(cells.slice(header.length))) {
        visit((column) => cells[column]?.trim() ?? '', line);
      } else {
        visit(`it has more cells than the header; quote those that hold "${delimiter}"`, line);
      }
    });
  };
  return [header, hasUnits ? rows[below] : [], 'Line', eachRow];
}
