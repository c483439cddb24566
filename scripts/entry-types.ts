// A feature extends the core's types by declaration merging, which works only if its declarations are
// loaded. tsc drops an entry's imports of values from its declaration file, so this puts them back.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { entries } from './entries.js';

const RELATIVE_IMPORT = /^(?:import|export) [^;]*?'(\.[^']+)\.js';/gm;

function collectImports(file: string, found: Set<string>): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, path] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
    collectImports(join(dirname(file), `${path}.ts`), found);
  }
  return found;
}

for (const [name, entry] of Object.entries(entries)) {
  const lines = [...collectImports(entry, new Set())]
    .filter((file) => readFileSync(file, 'utf8').includes("\ndeclare module '."))
    .map((file) => relative('src/entries', file).replaceAll('\\', '/').replace(/\.ts$/, '.js'))
    .map((path) => `import './${path}';\n`);
  const declarations = `dist/types/entries/${name}.d.ts`;
  writeFileSync(declarations, lines.join('') + readFileSync(declarations, 'utf8'));
}
