import { build } from 'vite';
import type { BuildOptions, InlineConfig, Plugin, Rolldown, UserConfig } from 'vite';
import { compactGlsl } from './compact-glsl.js';

/** A worker's script ships as a string, which neither an app's minifier nor a source map can reach. */
const minifyWorker: Plugin = {
  name: 'minify-worker',
  outputOptions: (options) => ({ ...options, minify: true, sourcemap: false }),
};

/** What every build of the library's code shares. */
export const sharedConfig: InlineConfig = {
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  plugins: [compactGlsl()],
  worker: { plugins: () => [compactGlsl(), minifyWorker] },
  // Vite would take this from NODE_ENV, which may be anything where the package is installed from git.
  define: { 'import.meta.env.DEV': 'false' },
};

/** The files of a build in one format, none of which is written. */
export async function buildInMemory(
  options: BuildOptions,
  resolve?: UserConfig['resolve'],
): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    ...sharedConfig,
    resolve,
    build: {
      write: false,
      ...options,
      rolldownOptions: { checks: { bundlerTimings: false }, ...options.rolldownOptions },
    },
  })) as Rolldown.RolldownOutput[];
  return output;
}
