import type { InlineConfig, Rolldown } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { asciiCode } from './ascii.js';
import { sharedConfig } from './build-in-memory.js';
import { entries } from './entries.js';

/** The CommonJS files are for Jest. Node and bundlers get the ES modules from `require` too. */
type Format = 'es' | 'cjs';

export const LICENCES_NAME = 'THIRD-PARTY-LICENSES.md';

/** Any other package that the source imports is built in, and its licence is listed. */
const external = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).map(
  (name) => new RegExp(`^${name}(/|$)`),
);

/** Neither dependency has `exports`, so Node and Jest must be told which of its files to load. */
const DEPENDENCY_FILES: Record<Format, (id: string) => string> = {
  es: (id) => (id === 'twgl.js' ? 'twgl.js/dist/7.x/twgl-full.module.js' : id),
  cjs: (id) => id.replace('gl-matrix/esm/', 'gl-matrix/cjs/'),
};

/** One file for each source file. The entries are at the top, and the rest is in `modules`. */
function outputOf(format: Format): Rolldown.OutputOptions {
  const extension = format === 'cjs' ? 'cjs' : 'js';
  return {
    format,
    preserveModules: true,
    preserveModulesRoot: 'src',
    paths: DEPENDENCY_FILES[format],
    entryFileNames({ name, isEntry }) {
      if (isEntry && name in entries) return `${name}.${extension}`;
      // npm leaves any folder called node_modules out of a package.
      return `modules/${name.replace(/.*node_modules\//, 'vendor/')}.${extension}`;
    },
  };
}

export const libraryConfig = (outDir: string, formats: Format[]): InlineConfig => ({
  ...sharedConfig,
  plugins: [sharedConfig.plugins, asciiCode],
  build: {
    outDir,
    emptyOutDir: true,
    target: 'es2022',
    minify: false,
    sourcemap: true,
    reportCompressedSize: false,
    license: { fileName: LICENCES_NAME },
    lib: { entry: entries },
    rolldownOptions: {
      external,
      checks: { bundlerTimings: false },
      output: formats.map(outputOf),
      // 'use client' does survive at the top of an entry; the package's tests check it.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
});
