// llms.txt is the manual as one plain file, for coding assistants. It holds the text itself,
// because neither the package nor the site has the pages that an index would link to.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { listPages } from './pages.js';

export const LLMS_NAME = 'llms.txt';

/** These are about changing the library, not about using it. */
const LEFT_OUT = ['docs/development.md', 'docs/how-it-works.md'];

/** Drops pictures, comments and the padding of tables, and moves each heading down a level. */
const plainProse = (prose: string): string =>
  prose
    .replace(/^(<img .*>|!\[.*\)|<!--.*-->)$/gm, '')
    .replace(/^\|.*/gm, (row) => row.replace(/ {2,}/g, ' ').replace(/-{4,}/g, '---'))
    .replace(/^#/gm, '##')
    .replace(/\n{3,}/g, '\n\n');

function section(path: string): string {
  // The pieces at odd places are blocks of code.
  const pieces = readFileSync(path, 'utf8').split(/(^ *```[^]*?^ *```)/m);
  const text = pieces.map((piece, at) => (at % 2 ? piece : plainProse(piece))).join('');
  return text.replace('\n', `\n\nThis section is ${path}.\n`).trim();
}

export function llmsText(): string {
  const readme = readFileSync('README.md', 'utf8');
  // The guides come in the order in which the README first links to them.
  const place = (path: string): number => (readme + path).indexOf(path);
  const [first, ...guides] = listPages().filter((path) => !LEFT_OUT.includes(path));
  const sections = [first, ...guides.sort((a, b) => place(a) - place(b))].map(section);
  const about = `This is the manual of version ${manifest.version}. A link to a .md file means that file's section below.`;
  return `${[`# ${manifest.name}`, `> ${manifest.description}`, about, ...sections].join('\n\n')}\n`;
}

export const serveLlmsText = (): Plugin => ({
  name: 'serve-llms-text',
  configureServer(server) {
    server.middlewares.use(`/${LLMS_NAME}`, (_request, response) => {
      response.setHeader('Content-Type', 'text/plain; charset=utf-8');
      response.end(llmsText());
    });
  },
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: LLMS_NAME, source: llmsText() });
  },
});
