import { checkNames, quote } from '../../../contract/options.js';
import { checkChoices } from './columns.js';
import { delimitedTable } from './delimited.js';
import { isJson, jsonTable } from './json.js';
import { checkLimit, MAX_CHARACTERS } from './limits.js';
import { readStars } from './stars.js';
import type { Catalog, CatalogColumns } from './types.js';

export { ColumnError } from './errors.js';
export type { Catalog, CatalogColumns, ReadColumn, SkippedRow } from './types.js';

/** Reads a table or JSON of stars. `columns` names what it cannot tell from the file. */
export function readCatalog(
  text: string,
  settings?: { columns?: CatalogColumns | null } | null,
): Catalog {
  if (typeof text !== 'string') {
    throw new TypeError(`readCatalog needs text; got ${quote(text)}.`);
  }
  checkNames('the settings', settings ?? {}, ['columns']);
  const choices = settings?.columns ?? {};
  checkChoices(choices);
  checkLimit(text.length, MAX_CHARACTERS, 'characters');
  if (/^\s*<|\0/.test(text.slice(0, 1000))) {
    throw new Error('The file is not a table or JSON. Save it as UTF-8 CSV.');
  }
  const content = text.replace(/^\uFEFF/, '');
  const table = isJson(content) ? jsonTable(content) : delimitedTable(content, choices);
  return readStars(table, choices);
}
