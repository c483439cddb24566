import type { InlineConfig, LibraryFormats } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { shrink } from './shrink/index.js';
import { entries } from './entries.js';

const peers = Object.keys(manifest.peerDependencies).map((name) => new RegExp(`^${name}(/|$)`));

/**
 * Only the peers stay outside. twgl.js and gl-matrix are shaken in here,
 * because some bundlers would keep three times as much of them.
 */
export const libraryConfig = (outDir: string, formats: LibraryFormats[]): InlineConfig => ({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  plugins: shrink(),
  worker: { plugins: shrink },
  // Vite would take this from NODE_ENV, which may be anything where the package is installed from git.
  define: { 'import.meta.env.DEV': 'false' },
  build: {
    outDir,
    emptyOutDir: true,
    target: 'es2022',
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: { entry: entries },
    rolldownOptions: {
      external: peers,
      checks: { bundlerTimings: false },
      optimization: { inlineConst: { mode: 'all' } },
      output: formats.map((format) => ({
        format,
        chunkFileNames: `chunks/[hash].${format === 'cjs' ? 'cjs' : 'js'}`,
      })),
      // 'use client' does survive at the top of an entry; the package's tests check it.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
});
