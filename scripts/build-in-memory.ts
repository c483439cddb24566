import { build } from 'vite';
import type { BuildOptions, Rolldown, UserConfig } from 'vite';
import { shrink } from './shrink/index.js';

/** The files of a build in one format, none of which is written. */
export async function buildInMemory(
  options: BuildOptions,
  resolve?: UserConfig['resolve'],
): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    resolve,
    plugins: shrink(),
    define: { 'import.meta.env.DEV': 'false' },
    build: {
      write: false,
      ...options,
      rolldownOptions: { checks: { bundlerTimings: false }, ...options.rolldownOptions },
    },
  })) as Rolldown.RolldownOutput[];
  return output;
}
