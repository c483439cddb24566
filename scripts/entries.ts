import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';

const names = readdirSync(new URL('../src/entries', import.meta.url))
  .filter((file) => file.endsWith('.ts') && file !== 'script.ts')
  .map((file) => basename(file, '.ts'));

/** The package's entries, by the name of their file in dist/. */
export const entries = Object.fromEntries(names.map((name) => [name, `src/entries/${name}.ts`]));

/** What an app writes to import an entry. */
export const specifierOf = (name: string): string =>
  name === 'index' ? 'starfield-gl' : `starfield-gl/${name}`;

/** For Vite: each entry's specifier leads to its source. */
export const sourceAliases = Object.entries(entries).map(([name, file]) => ({
  find: new RegExp(`^${specifierOf(name)}$`),
  replacement: resolve(import.meta.dirname, '..', file),
}));

/** What the reader of models imports. Vite's scan misses a worker, and would reload the page on meeting these. */
export const readerImports = [
  'gl-matrix',
  '@gltf-transform/core',
  '@gltf-transform/extensions',
  'draco3dgltf/draco_decoder_gltf_nodejs.js',
  'meshoptimizer/decoder',
];
