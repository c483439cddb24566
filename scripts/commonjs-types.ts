// Gives each declaration file in dist/ a CommonJS twin, which TypeScript demands beside `require`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = 'dist/types';
const RELATIVE_IMPORT = /((?:from |import[ (]|declare module )['"]\.{1,2}\/[^'"]+)\.js(['"])/g;

for (const file of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })) {
  if (!file.endsWith('.d.ts')) continue;
  const twin = readFileSync(join(FOLDER, file), 'utf8').replace(RELATIVE_IMPORT, '$1.cjs$2');
  writeFileSync(join(FOLDER, file.replace(/\.ts$/, '.cts')), twin);
}
