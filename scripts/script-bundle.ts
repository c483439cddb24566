// The files for a page with no build step: the script tag's, and its reader of models.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { toAscii } from './ascii.js';
import { CODE, textOnce } from './build-cache.js';
import { buildInMemory } from './build-in-memory.js';

export const SCRIPT_NAME = 'starfield.iife.js';
export const READER_NAME = 'starfield-model.js';

/** The modules inline their workers' code, but the script starts its workers from files. */
const SPAWNERS = new Map([
  [resolve('src/worker/spawn.ts'), resolve('src/worker/spawn-self.ts')],
  [resolve('src/features/model/spawn.ts'), resolve('src/entries/parts/script-reader.ts')],
]);

const spawnFromFiles: Plugin = {
  name: 'spawn-from-files',
  enforce: 'pre',
  resolveId: (id, importer = '') => SPAWNERS.get(resolve(importer, '..', id).replace(/js$/, 'ts')),
};

/** Such a file is copied about alone, so it ends with its licence notices. */
async function bundle(entry: string, moreNotices = ''): Promise<string> {
  const output = await buildInMemory(
    {
      target: 'es2022',
      license: true,
      lib: { formats: ['iife'], entry, name: 'Starfield' },
    },
    [spawnFromFiles],
  );
  const licences = output.find((file) => file.type === 'asset') as Rolldown.OutputAsset;
  const notices = `${readFileSync('LICENSE', 'utf8')}\n${licences.source}${moreNotices}`;
  return toAscii(`${output[0].code}\n/*!\n${notices}*/\n`);
}

/** The minified code for one script tag. */
export const buildScript = (): Promise<string> =>
  textOnce(SCRIPT_NAME, CODE, () => bundle('src/entries/script.ts'));

/** Draco's package names its licence, but does not hold the text. */
const dracoNotice = (): string =>
  `\n## Draco's licence\n\n${readFileSync('scripts/licenses/draco.txt', 'utf8')}`;

const buildReader = (): Promise<string> =>
  textOnce(READER_NAME, CODE, () => bundle('src/features/model/read/worker.ts', dracoNotice()));

/** The notices of the packages in the reader. Vite lists none for a worker that it inlines. */
export async function readerNotices(): Promise<string> {
  const code = await buildReader();
  return code.slice(code.indexOf('\n## ', code.lastIndexOf('/*!')), code.lastIndexOf('*/'));
}

export const SCRIPTS = { [SCRIPT_NAME]: buildScript, [READER_NAME]: buildReader };

/** The site serves those files too, so that the playground's snippets work as pasted. */
export const serveScript = (): Plugin => ({
  name: 'serve-script',
  configureServer(server) {
    for (const [name, build] of Object.entries(SCRIPTS)) {
      server.middlewares.use(`/${name}`, (_request, response, next) => {
        response.setHeader('Content-Type', 'text/javascript');
        build().then((code) => response.end(code), next);
      });
    }
  },
  async generateBundle() {
    for (const [fileName, build] of Object.entries(SCRIPTS)) {
      this.emitFile({ type: 'asset', fileName, source: await build() });
    }
  },
});
