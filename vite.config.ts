import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { sourcePlugins } from './scripts/build-in-memory.js';
import { serveLlmsText } from './scripts/docs/llms.js';
import { readerImports, sourceAliases } from './scripts/entries.js';
import { serveScript } from './scripts/script-bundle.js';

const root = import.meta.dirname;
const examples = readdirSync(resolve(root, 'examples')).filter((name) => name.endsWith('.html'));
const pages = ['index.html', 'bench.html', ...examples.map((name) => `examples/${name}`)];

export default defineConfig({
  // Relative, so that the built site works from any sub-path.
  base: './',
  plugins: [sourcePlugins(), serveScript(), serveLlmsText()],
  worker: { plugins: sourcePlugins },
  // The examples import the package by name, as users do.
  resolve: { alias: sourceAliases },
  optimizeDeps: { entries: pages, include: readerImports },
  build: {
    outDir: 'site',
    reportCompressedSize: false,
    // The large chunks are three.js and other libraries, which only their own pages load.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { input: pages.map((page) => resolve(root, page)) },
  },
});
