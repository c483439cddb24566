import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { buildInMemory } from './build-in-memory.js';

export const SCRIPT_NAME = 'starfield.iife.js';

/** The code for one script tag. It is copied about alone, so it carries its licence notices. */
export async function buildScript(): Promise<string> {
  const alias = [{ find: './spawn.js', replacement: './spawn-self.js' }];
  const output = await buildInMemory(
    {
      target: 'es2022',
      license: true,
      lib: { formats: ['iife'], entry: 'src/entries/script.ts', name: 'Starfield' },
    },
    { alias },
  );
  const licences = output.find((file) => file.type === 'asset') as Rolldown.OutputAsset;
  return `${output[0].code}\n/*!\n${readFileSync('LICENSE', 'utf8')}\n${licences.source}*/\n`;
}

/** The site serves that bundle too, so that the playground's snippets work as pasted. */
export const serveScript = (): Plugin => ({
  name: 'serve-script',
  configureServer(server) {
    server.middlewares.use(`/${SCRIPT_NAME}`, (_request, response, next) => {
      response.setHeader('Content-Type', 'text/javascript');
      buildScript().then((code) => response.end(code), next);
    });
  },
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: SCRIPT_NAME, source: await buildScript() });
  },
});
