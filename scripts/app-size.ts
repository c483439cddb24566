import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { specifierOf } from './entries.js';
import { entryTable, OVER_BUDGET } from './entry-table.js';

/** An app has these anyway, so they are no part of its size here. */
const PEERS = Object.keys(manifest.peerDependencies);

export interface Budget {
  code: string;
  /** In gzipped bytes. */
  limit: number;
  /** The app that this one adds to. The limit is then on the difference. */
  over?: string | undefined;
  /** Whether the code that is loaded on demand counts too. */
  onDemand?: boolean;
}

/** An app that uses `createStarfield` from an entry that is there for it, and all of any other. */
function appCode(name: string): string {
  return ['index', 'lite', 'worker'].includes(name)
    ? `import { createStarfield } from '${specifierOf(name)}';\ncreateStarfield();\n`
    : `import * as added from '${specifierOf(name)}';\nconsole.log(added);\n`;
}

const entryBudgets = Object.entries(entryTable).map(([name, { kilobytes, over }]) => {
  const code = (over ? appCode(over) : '') + appCode(name);
  return [name, { code, limit: 1000 * kilobytes, over }] as const;
});

/** Small apps, and the most that each may load at once. */
export const BUDGETS: Record<string, Budget> = {
  ...Object.fromEntries(entryBudgets),
  'twgl.js': {
    code: `import { createUniformSetters, setUniforms } from 'twgl.js';\nconsole.log(createUniformSetters, setUniforms);\n`,
    limit: 3000,
  },
  'worker attribute': { code: appCode('element'), limit: 98_000, over: 'element', onDemand: true },
};

export const gzipped = (code: string): number => gzipSync(code).length;

interface Chunk {
  name: string;
  code: string;
  isEntry: boolean;
  /** The chunks that it imports statically. */
  imports: string[];
}

/** Each gives the files that it makes of an app, minified and with dynamic imports split off. */
const bundlers: Record<string, (app: string, entry: string) => Promise<Chunk[]>> = {
  async esbuild(app, entry) {
    const { outputFiles, metafile } = await esbuild.build({
      absWorkingDir: app,
      entryPoints: [entry],
      outdir: 'out',
      bundle: true,
      external: PEERS,
      splitting: true,
      minify: true,
      format: 'esm',
      metafile: true,
      write: false,
    });
    return Object.entries(metafile.outputs).map(([name, { entryPoint, imports }], at) => ({
      name,
      code: outputFiles[at].text,
      isEntry: entryPoint === 'measured.js',
      imports: imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path),
    }));
  },
  async Vite(app, entry) {
    const { output } = (await vite.build({
      root: app,
      configFile: false,
      logLevel: 'error',
      build: { write: false, rolldownOptions: { input: entry, external: PEERS } },
    })) as vite.Rolldown.RolldownOutput;
    return output
      .filter((file) => file.type === 'chunk')
      .map(({ fileName, code, isEntry, imports }) => ({ name: fileName, code, isEntry, imports }));
  },
};

function loadedBytes(chunks: Chunk[], onDemand = false): number {
  const loaded = new Set(chunks.filter(({ isEntry }) => isEntry || onDemand));
  // A set's loop also visits what is added on the way.
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.name)) loaded.add(chunk);
  }
  return [...loaded].reduce((sum, { code }) => sum + gzipped(code), 0);
}

/** Gzipped bytes by app and by bundler. */
export type Sizes = Record<string, Record<string, number>>;

/** What docs/results/size.json holds, in gzipped bytes. With `over`, it is what the app adds to that one. */
export interface SizeResult {
  apps: Record<string, { over?: string; bytes: Record<string, number> }>;
  scriptTag: number;
}

/** `app` is a folder where the package is installed. */
export async function measureApps(app: string): Promise<Sizes> {
  const entry = join(app, 'measured.js');
  const sizes: Sizes = {};
  for (const [name, { code, over, onDemand }] of Object.entries(BUDGETS)) {
    writeFileSync(entry, code);
    sizes[name] = {};
    for (const [bundler, bundle] of Object.entries(bundlers)) {
      sizes[name][bundler] =
        loadedBytes(await bundle(app, entry), onDemand) - (over ? sizes[over][bundler] : 0);
    }
  }
  return sizes;
}

/** esbuild's minifier leaves this much more of the same code than Vite's does, at most. */
const ESBUILD_OVER_VITE = 1.05;

/** A new version of a tool moves a size a little. */
const TOOL_DRIFT = 1.01;

/**
 * A sentence for each app that is too large. `saved` has the sizes that the docs give.
 *
 * esbuild cannot drop the calls that twgl.js makes as it loads, so a whole app is held to its limit
 * through Vite. Through esbuild it may have that unused part of twgl.js besides, and nothing else.
 */
export function sizeFaults(sizes: Sizes, saved: SizeResult['apps']): string[] {
  const unusedTwgl = sizes['twgl.js'].esbuild - sizes['twgl.js'].Vite;
  const faults: string[] = [];
  for (const [name, { limit, over }] of Object.entries(BUDGETS)) {
    const isKnownMiss = OVER_BUDGET.includes(name);
    const limitFor = (bundler: string): number =>
      isKnownMiss ? TOOL_DRIFT * saved[name].bytes[bundler] : limit;
    const limits = {
      Vite: limitFor('Vite'),
      esbuild: over ? limitFor('esbuild') : ESBUILD_OVER_VITE * sizes[name].Vite + unusedTwgl,
    };
    for (const [bundler, most] of Object.entries(limits)) {
      const bytes = sizes[name][bundler];
      if (bytes > most) {
        faults.push(`${name} is ${bytes} bytes through ${bundler}, over ${Math.round(most)}.`);
      }
    }
    if (isKnownMiss && sizes[name].Vite <= limit) {
      faults.push(`${name} fits its budget now. Take it out of OVER_BUDGET.`);
    }
  }
  return faults;
}
