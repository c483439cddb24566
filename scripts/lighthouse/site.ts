// Builds each variant as an app of its own, and serves it gzipped, as a real host would.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import type { Rolldown } from 'vite';
import { compactGlsl } from '../compact-glsl.js';
import { sourceAliases } from '../entries.js';
import type { Variant } from './variants.js';

const ROOT = resolve(import.meta.dirname, '../..');
const ENTRY = 'virtual:page';

const pageWith = (script: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A page that is one heading</title>
<link rel="icon" href="data:,">
<style>html { background: #000; color: #fff; font-family: system-ui, sans-serif }</style>
${script}
<h1>A page that is one heading</h1>
</html>`;

/** The text of each of the variant's files, by its path on the server. */
async function filesOf({ name, script }: Variant): Promise<[path: string, text: string][]> {
  const base = `/${name}/`;
  if (!script) return [[base, pageWith('')]];
  const { output } = (await build({
    root: ROOT,
    base,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [
      compactGlsl(),
      {
        name: 'page',
        resolveId: (id) => (id === ENTRY ? id : undefined),
        load: (id) => (id === ENTRY ? script : undefined),
      },
    ],
    worker: { plugins: () => [compactGlsl()] },
    resolve: { alias: sourceAliases },
    build: { write: false, rolldownOptions: { input: ENTRY } },
  })) as Rolldown.RolldownOutput;
  const files = output.map((file): [string, string] => [
    base + file.fileName,
    file.type === 'chunk' ? file.code : Buffer.from(file.source).toString(),
  ]);
  return [[base, pageWith(`<script type="module" src="${files[0][0]}"></script>`)], ...files];
}

export interface Site {
  urlOf(variant: Variant): string;
  close(): void;
}

export async function serveVariants(variants: Variant[]): Promise<Site> {
  const bodies = new Map<string, Buffer>();
  for (const variant of variants) {
    for (const [path, text] of await filesOf(variant)) bodies.set(path, gzipSync(text));
  }
  const server = createServer(({ url = '' }, response) => {
    const body = bodies.get(url);
    if (!body) {
      response.writeHead(404).end();
      return;
    }
    const type = url.endsWith('/') ? 'text/html' : 'text/javascript';
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    urlOf: ({ name }) => `http://127.0.0.1:${port}/${name}/`,
    close: () => server.close().closeAllConnections(),
  };
}
