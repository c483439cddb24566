import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { liteImports, mainImports, workerSize } from './imports.js';
import { lighthouse } from './lighthouse.js';
import { manyFields } from './page.js';
import { gallery, optionsReference } from './options.js';
import { listPages } from './pages.js';
import { costs, headline, softwareConditions, speedOverRivals } from './performance.js';
import { galaxyProfile, lostRaces, races } from './races.js';

const blocks: Record<string, (page: string) => string> = {
  costs,
  gallery,
  headline,
  lighthouse: () => lighthouse(),
  liteImports,
  lostRaces: () => lostRaces(),
  mainImports,
  optionsReference,
  races: () => races(),
  galaxyProfile,
  manyFields,
  softwareConditions,
  speedOverRivals,
  workerSize,
};

/** What each file should hold, once the blocks between its markers are written afresh. */
export async function generateDocs(): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const filepath of listPages()) {
    const page = readFileSync(filepath, 'utf8');
    if (!page.includes('<!-- generated: ')) continue;
    const text = page.replace(
      /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
      (_, start: string, name: string, end: string) =>
        [start, blocks[name](filepath), end].join('\n\n'),
    );
    files[filepath] = await format(text, { ...(await resolveConfig(filepath)), filepath });
  }
  return files;
}
