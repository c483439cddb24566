import { checkLimit, MAX_JSON_CHARACTERS, MAX_ROWS } from './limits.js';
import type { Table } from './types.js';

type Row = Record<string, unknown>;

interface Feature {
  type?: string;
  id?: unknown;
  properties?: Row;
  geometry?: { type: string; coordinates?: unknown[] };
}

/**
 * Quotes two kinds of number: Gaia's identifiers, which have more digits than a double keeps, and
 * NaN, which Python writes and JSON forbids. Strings are matched only to pass over them.
 */
const withOddNumbersQuoted = (text: string): string =>
  /NaN|[^\d.]\d{16}/.test(text)
    ? text.replace(/"(?:[^"\\]|\\.)*"|NaN|(?<![\d.-])\d{16,}(?![\d.eE])/g, (token) =>
        token[0] === '"' ? token : `"${token}"`,
      )
    : text;

export const isJson = (text: string): boolean => /^\s*(\{|\[\s*[[{\]])/.test(text);

function rowOf(item: Feature | null): Row {
  if (item?.type !== 'Feature') return Object(item);
  const place = item.geometry?.type === 'Point' ? item.geometry.coordinates : [];
  return { 'ra (deg)': place?.[0], 'dec (deg)': place?.[1], id: item.id, ...item.properties };
}

/** Reads a list of objects, GeoJSON points, or the Gaia archive's `metadata` and `data`. */
export function jsonTable(text: string): Table {
  checkLimit(text.length, MAX_JSON_CHARACTERS, 'characters of JSON');
  const json = JSON.parse(withOddNumbersQuoted(text));
  const rows = [json.features ?? json.data ?? json.stars ?? json].flat().map(rowOf);
  checkLimit(rows.length, MAX_ROWS, 'rows');

  // A row may leave out what it does not know, so every row adds to the keys.
  const found = new Set(rows.length ? [] : ['ra', 'dec']);
  for (const row of rows) for (const key in row) found.add(key);
  const keys = [...found];
  return {
    header: keys.map((key) => String(json.metadata?.[key]?.name ?? key).trim()),
    units: keys.map((key) => String(json.metadata?.[key]?.unit ?? '')),
    rowWord: 'Row',
    decimalPoint: 'certain',
    eachRow(take) {
      rows.forEach((row, at) => take((index) => String(row[keys[index]] ?? '').trim(), at + 1));
    },
  };
}
