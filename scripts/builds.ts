// The library and the site. Each is built only if it is out of date, so any test may ask for it.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { buildOnce, CODE } from './build-cache.js';
import { copyShaderTypes, importMergedTypes, writeCommonJsTypes } from './declarations.js';
import { LLMS_NAME, llmsText } from './docs/llms.js';
import { listPages } from './docs/pages.js';
import { libraryConfig, LICENCES_NAME } from './library.js';
import { readerNotices, SCRIPTS } from './script-bundle.js';

/** In a process of its own, since Vitest sets NODE_ENV, and Vite would then build for development. */
function runTool(path: string, ...args: string[]): void {
  const env = { ...process.env, NODE_ENV: 'production' };
  // Standard output goes to standard error, because `npm pack` gives its answer there.
  execFileSync(process.execPath, [`node_modules/${path}`, ...args], { env, stdio: [0, 2, 2] });
}

/** Writes dist/: the modules, their types, the script tag's files and llms.txt. */
export function buildLibrary(): Promise<void> {
  const inputs = [...CODE, ...listPages(), 'tsconfig.json', 'tsconfig.types.json'];
  return buildOnce({ name: 'library', inputs, output: 'dist' }, async () => {
    await build(libraryConfig('dist', ['es', 'cjs']));
    appendFileSync(`dist/${LICENCES_NAME}`, await readerNotices());
    for (const [name, bundle] of Object.entries(SCRIPTS)) {
      writeFileSync(`dist/${name}`, await bundle());
    }
    writeFileSync(`dist/${LLMS_NAME}`, llmsText());
    runTool('typescript/bin/tsc', '-p', 'tsconfig.types.json');
    importMergedTypes();
    copyShaderTypes();
    writeCommonJsTypes();
  });
}

/** Writes site/: the playground, the benchmark and the examples. */
export function buildSite(): Promise<void> {
  const pages = readdirSync('.').filter((name) => name.endsWith('.html'));
  const inputs = [
    ...CODE,
    ...pages,
    'examples',
    'public',
    ...listPages(),
    'docs',
    'vite.config.ts',
  ];
  return buildOnce({ name: 'site', inputs, output: 'site' }, () =>
    runTool('vite/bin/vite.js', 'build', '--logLevel', 'warn'),
  );
}
