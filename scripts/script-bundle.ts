import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { CODE, textOnce } from './build-cache.js';
import { buildInMemory } from './build-in-memory.js';

export const SCRIPT_NAME = 'starfield.iife.js';

/** A page may read a classic script in any encoding, and only ASCII means the same in them all. */
const toAscii = (code: string): string =>
  code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

async function bundleScript(): Promise<string> {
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
  // The file is copied about alone, so it carries its licence notices.
  const notices = `${readFileSync('LICENSE', 'utf8')}\n${licences.source}`;
  return toAscii(`${output[0].code}\n/*!\n${notices}*/\n`);
}

/** The minified code for one script tag. */
export const buildScript = (): Promise<string> => textOnce(SCRIPT_NAME, CODE, bundleScript);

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
