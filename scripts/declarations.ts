// What tsc leaves undone in dist/types.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { entries } from './entries.js';

const FOLDER = 'dist/types';
const SOURCE_IMPORT = /^(?:import|export) [^;]*?'(\.[^']+)\.js';/gm;
const SHADER_IMPORT = /\.\.\/((?:\.\.\/)+)(shaders\/[^'"]+)\.glsl/g;
const DECLARED_IMPORT = /((?:from |import[ (]|declare module )['"]\.{1,2}\/[^'"]+)\.js(['"])/g;

const declarationFiles = (): string[] =>
  readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.d.ts'))
    .map((file) => join(FOLDER, file));

function collectImports(file: string, found: Set<string>): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, path] of readFileSync(file, 'utf8').matchAll(SOURCE_IMPORT)) {
    collectImports(join(dirname(file), `${path}.ts`), found);
  }
  return found;
}

/**
 * A feature extends the core's types by declaration merging, which works only if its declarations
 * are loaded. tsc drops an entry's imports of values, so this puts back those that merge.
 */
export function importMergedTypes(): void {
  for (const [name, entry] of Object.entries(entries)) {
    const lines = [...collectImports(entry, new Set())]
      .filter((file) => readFileSync(file, 'utf8').includes("\ndeclare module '."))
      .map((file) => relative('src/entries', file).replaceAll('\\', '/').replace(/\.ts$/, '.js'))
      .map((path) => `import './${path}';\n`);
    const declarations = `${FOLDER}/entries/${name}.d.ts`;
    writeFileSync(declarations, lines.join('') + readFileSync(declarations, 'utf8'));
  }
}

/** Ships the types of the shaders that declarations name, under names that any TypeScript resolves. */
export function copyShaderTypes(): void {
  for (const file of declarationFiles()) {
    const text = readFileSync(file, 'utf8').replace(
      SHADER_IMPORT,
      (_, up: string, shader: string) => {
        const copy = join(FOLDER, `${shader}.glsl.d.ts`);
        mkdirSync(dirname(copy), { recursive: true });
        writeFileSync(copy, readFileSync(`.types/${shader}.d.glsl.ts`));
        // `shaders` is one folder nearer here than in the source.
        return `${up}${shader}.glsl.js`;
      },
    );
    writeFileSync(file, text);
  }
}

/** Gives each declaration file a CommonJS twin, which TypeScript demands beside `require`. */
export function writeCommonJsTypes(): void {
  for (const file of declarationFiles()) {
    const twin = readFileSync(file, 'utf8').replace(DECLARED_IMPORT, '$1.cjs$2');
    writeFileSync(file.replace(/\.ts$/, '.cts'), twin);
  }
}
