import { readFileSync } from 'node:fs';
import { specifierOf } from '../entries.js';
import { entryTable } from '../entry-table.js';
import { SCRIPT_NAME } from '../script-bundle.js';
import type { SizeResult } from '../app-size.js';
import { table } from './markdown.js';
import { RESULTS } from './results.js';

const { apps, scriptTag } = JSON.parse(readFileSync(`${RESULTS}/size.json`, 'utf8')) as SizeResult;

for (const name of Object.keys(entryTable)) {
  if (!apps[name]) throw new Error(`The entry ${name} has no size. Run: npm run size -- --save`);
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

/** The size of an app of scripts/app-size.ts. */
export const sizeOf = (name: string, bundler = 'Vite'): string =>
  kilobytes(apps[name].bytes[bundler]);

/** The size through Vite, and the budget if the entry is over it. */
export function sizeAgainstBudget(name: string): string {
  const budget = entryTable[name].kilobytes;
  const isOver = apps[name].bytes.Vite > 1000 * budget;
  return isOver ? `${sizeOf(name)}, over its budget of ${budget} kB` : sizeOf(name);
}

/** Whether the main entry has it already, so that only users of `lite` import it. */
export const isInMain = (name: string): boolean => entryTable[name].over === 'lite';

/** A link from a page of the manual to a guide. */
const linkTo = (guide: string, text: string, page: string): string =>
  `[\`${text}\`](${page.startsWith('docs/') ? '' : 'docs/'}${guide})`;

function rowOf(name: string, page: string): string[] {
  const { gives, guide, over } = entryTable[name];
  return [linkTo(guide, specifierOf(name), page), gives, (over ? '+' : '') + sizeOf(name)];
}

const HEAD = ['Import', 'Gives', 'Gzipped, by Vite'];
const names = Object.keys(entryTable);

export function mainImports(page: string): string {
  const rows = names.filter((name) => !isInMain(name)).map((name) => rowOf(name, page));
  const script = [
    linkTo('embedding.md', SCRIPT_NAME, page),
    'One script tag, with the element and every preset',
    kilobytes(scriptTag),
  ];
  return table(HEAD, [...rows, script]);
}

export const liteImports = (page: string): string =>
  table(
    HEAD,
    names.filter(isInMain).map((name) => rowOf(name, page)),
  );

export const workerSize = (): string =>
  `With the element or the component, \`worker\` loads ${sizeOf('worker attribute')} more, gzipped, and only on pages that use it.`;
