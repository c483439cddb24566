// Prints what each entry adds to an app, and where the core's size comes from.
// With --save, it also writes the sizes that `npm run docs` puts in the docs.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import type { SourceMapping } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import type { Rolldown } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { BUDGETS, gzipped, measureApps, sizeFaults } from './app-size.js';
import type { SizeResult } from './app-size.js';
import { compactGlsl } from './compact-glsl.js';
import { OVER_BUDGET } from './entry-table.js';
import { libraryConfig } from './library.js';
import { buildScript } from './script-bundle.js';

const SAVED = 'docs/results/size.json';

const { values } = parseArgs({ options: { save: { type: 'boolean' } } });

async function measureInstalled(): ReturnType<typeof measureApps> {
  const app = mkdtempSync(join(tmpdir(), 'starfield-'));
  try {
    const installed = join(app, 'node_modules/starfield-gl');
    cpSync('package.json', join(installed, 'package.json'));
    for (const name of Object.keys(manifest.dependencies)) {
      symlinkSync(resolve('node_modules', name), join(app, 'node_modules', name), 'junction');
    }
    await build(libraryConfig(join(installed, 'dist'), ['es']));
    return await measureApps(app);
  } finally {
    rmSync(app, { recursive: true });
  }
}

/** Shaders have no source map. */
const folderOf = (source: string): string =>
  /.*\/(?:node_modules\/([^/]+)|(src\/\w+)\/)/.exec(source)?.slice(1).join('') ?? 'shaders';

/** Sorts the minified code by the folder that it came from, and gzips each share alone. */
async function measureFolders(): Promise<[folder: string, bytes: number][]> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [compactGlsl()],
    build: {
      write: false,
      sourcemap: 'hidden',
      rolldownOptions: { input: 'src/entries/lite.ts', preserveEntrySignatures: 'strict' },
    },
  })) as Rolldown.RolldownOutput;
  const map = new SourceMap(JSON.parse(String(output[0].map)));
  const shares = new Map<string, string>();
  output[0].code.split('\n').forEach((text, line) => {
    for (let column = 0; column < text.length; column++) {
      const folder = folderOf((map.findEntry(line, column) as SourceMapping).originalSource);
      shares.set(folder, (shares.get(folder) ?? '') + text[column]);
    }
  });
  return [...shares].map(([folder, code]) => [folder, gzipped(code)]);
}

const print = (name: string, bytes: number): void =>
  console.log(`  ${name.padEnd(40)}${(bytes / 1000).toFixed(2).padStart(6)} kB`);

const result: SizeResult = { apps: {}, scriptTag: gzipped(await buildScript()) };
console.log('What an app loads at once, gzipped. "a + b" is what b adds to a.');
const sizes = await measureInstalled();
for (const [name, bytesByBundler] of Object.entries(sizes)) {
  const { over } = BUDGETS[name];
  result.apps[name] = { over, bytes: bytesByBundler };
  for (const [bundler, bytes] of Object.entries(bytesByBundler)) {
    print(`${over ? `${over} + ` : ''}${name}, ${bundler}`, bytes);
  }
}
print('the script tag', result.scriptTag);
if (values.save) writeFileSync(SAVED, `${JSON.stringify(result, null, 2)}\n`);
console.log("The core's folders, each gzipped alone, so these add up to more:");
for (const [folder, bytes] of (await measureFolders()).sort((a, b) => b[1] - a[1])) {
  print(folder, bytes);
}
for (const name of OVER_BUDGET.filter((name) => sizes[name].Vite > BUDGETS[name].limit)) {
  console.log(`${name} is over its budget of ${BUDGETS[name].limit / 1000} kB.`);
}
const saved = JSON.parse(readFileSync(SAVED, 'utf8')) as SizeResult;
for (const fault of sizeFaults(sizes, saved.apps)) {
  console.error(fault);
  process.exitCode = 1;
}
