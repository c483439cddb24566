// Builds dist/: one ES module for each entry, and the bundle for a script tag.
import { writeFileSync } from 'node:fs';
import { build } from 'vite';
import { compactGlsl } from './compact-glsl.js';
import { entries } from './entries.js';
import { buildScript, SCRIPT_NAME } from './script-bundle.js';

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  plugins: [compactGlsl()],
  worker: { plugins: () => [compactGlsl()] },
  build: {
    target: 'es2022',
    lib: { formats: ['es'], entry: entries },
    rolldownOptions: {
      external: ['twgl.js', /^gl-matrix/, 'react'],
      output: { chunkFileNames: 'chunks/[hash].js' },
      // 'use client' does survive at the top of an entry; the package's tests check it.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
});
writeFileSync(`dist/${SCRIPT_NAME}`, await buildScript());
