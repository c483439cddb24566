import { readFileSync } from 'node:fs';
import { specifierOf } from '../entries.js';
import { entryTable } from '../entry-table.js';
import type { SizeResult } from '../size.js';
import { table } from './markdown.js';
import { RESULTS } from './results.js';

const { apps, scriptTag } = JSON.parse(readFileSync(`${RESULTS}/size.json`, 'utf8')) as SizeResult;

for (const name of Object.keys(entryTable)) {
  if (!apps[name]) throw new Error(`The entry ${name} has no size. Run: npm run size -- --save`);
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

/** The size of an app of scripts/app-size.ts, through whichever bundler makes more of it. */
export const sizeOf = (name: string): string =>
  kilobytes(Math.max(...Object.values(apps[name].bytes)));

/** Whether the main entry has it already, so that only users of `lite` import it. */
export const isInMain = (name: string): boolean => apps[name].over === 'lite';

function rowsOf(names: string[], docs: string): string[][] {
  return names.map((name) => {
    const { gives, guide } = entryTable[name];
    const plus = apps[name].over ? '+' : '';
    return [`[\`${specifierOf(name)}\`](${docs}${guide})`, gives, plus + sizeOf(name)];
  });
}

const HEAD = ['Import', 'Gives', 'Gzipped'];
const names = Object.keys(entryTable);

export function mainImports(): string {
  const script = [
    '[`starfield.iife.js`](docs/embedding.md)',
    'One script tag, with the element and every preset',
    kilobytes(scriptTag),
  ];
  const shown = names.filter((name) => !isInMain(name));
  return table(HEAD, [...rowsOf(shown, 'docs/'), script]);
}

export const liteImports = (): string => table(HEAD, rowsOf(names.filter(isInMain), ''));

export const workerSize = (): string =>
  `With the element or the component, \`worker\` loads ${sizeOf('worker attribute')} more, gzipped, and only on pages that use it.`;
