import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { liteImports, mainImports, workerSize } from './imports.js';
import { lighthouse } from './lighthouse.js';
import { gallery, optionsReference } from './options.js';
import { frameRates, manyFields } from './page.js';
import { listPages } from './pages.js';
import {
  chart,
  costs,
  headline,
  rivals,
  softwareConditions,
  speedOverRivals,
  sweeps,
  timeOverFloor,
} from './performance.js';
import { races } from './races.js';

const blocks: Record<string, () => string> = {
  costs,
  frameRates,
  gallery,
  headline,
  lighthouse,
  liteImports,
  mainImports,
  manyFields,
  optionsReference,
  races,
  rivals,
  softwareConditions,
  speedOverRivals,
  sweeps,
  timeOverFloor,
  workerSize,
};

/** What each file should hold, once the blocks between its markers are written afresh. */
export async function generateDocs(): Promise<Record<string, string>> {
  const files: Record<string, string> = { 'docs/images/rivals.svg': chart() };
  for (const filepath of listPages()) {
    const page = readFileSync(filepath, 'utf8');
    if (!page.includes('<!-- generated: ')) continue;
    const text = page.replace(
      /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
      (_, start: string, name: string, end: string) => [start, blocks[name](), end].join('\n\n'),
    );
    files[filepath] = await format(text, { ...(await resolveConfig(filepath)), filepath });
  }
  return files;
}
