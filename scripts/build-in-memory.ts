import { build } from 'vite';
import type { BuildOptions, InlineConfig, Plugin, Rolldown } from 'vite';
import { compactGlsl } from './compact-glsl.js';

/** A worker's script ships as a string, which neither an app's minifier nor a source map can reach. */
const minifyWorker: Plugin = {
  name: 'minify-worker',
  outputOptions: (options) => ({ ...options, minify: true, sourcemap: false }),
};

/** The readers of glTF and Draco also run in Node. A browser never reaches their use of its modules. */
const withoutNode: Plugin = {
  name: 'without-node',
  enforce: 'pre',
  resolveId: (id, importer) =>
    /^node:(fs|path)$/.test(id) && importer?.includes('node_modules') ? '\0nothing' : undefined,
  load: (id) => (id === '\0nothing' ? 'export {};' : undefined),
};

/** What the source needs, to be built for a browser. */
export const sourcePlugins = (): Plugin[] => [compactGlsl(), withoutNode];

/** What every build of the library's code shares. */
export const sharedConfig: InlineConfig = {
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  plugins: sourcePlugins(),
  worker: { plugins: () => [...sourcePlugins(), minifyWorker] },
  // Vite would take this from NODE_ENV, which may be anything where the package is installed from git.
  define: { 'import.meta.env.DEV': 'false' },
};

/** The files of a build in one format, none of which is written. */
export async function buildInMemory(
  options: BuildOptions,
  plugins: Plugin[] = [],
): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    ...sharedConfig,
    plugins: [sharedConfig.plugins, plugins],
    build: {
      write: false,
      ...options,
      rolldownOptions: { checks: { bundlerTimings: false }, ...options.rolldownOptions },
    },
  })) as Rolldown.RolldownOutput[];
  return output;
}
