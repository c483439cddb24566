import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Plugin } from 'vite';

const INCLUDE = /^#include "(.+)"$/gm;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const DIRECTIVE = /^[ \t]*(#.*)$/m;
/** A space beside punctuation, but for the one that keeps `a - -b` from becoming `a--b`. */
const SPARE_SPACE = /(?!(?<=[+-]) [+-])(?:(?<=[^\w.]) | (?=[^\w.]))/g;

/** Drops comments and spare space. Directives keep their own lines. */
function compact(source: string): string {
  return source
    .replace(COMMENT, ' ')
    .split(DIRECTIVE)
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .map((part) => (part.startsWith('#') ? part : part.replace(SPARE_SPACE, '')))
    .filter(Boolean)
    .join('\n');
}

/**
 * A shader file as a module: the list of what it includes, then itself. Unless it is compacted, it
 * keeps its lines and ends with its name, from which src/gl/explain.ts places an error.
 */
export function glslModule(source: string, name: string, compacted = false): string {
  const includes = [...source.matchAll(INCLUDE)].map(([, path]) => path);
  const own = source.replace(INCLUDE, '');
  const text = JSON.stringify(compacted ? compact(own) : `${own}// ${name}`);
  const parts = [...includes.map((_, at) => `...part${at}`), text].join(', ');
  return [
    ...includes.map((path, at) => `import part${at} from './${path}';`),
    `export default [${parts}];`,
  ].join('\n');
}

/** Tests run the shaders that ship; only the development server keeps them readable. */
export function compactGlsl(): Plugin {
  let compacted = true;
  return {
    name: 'compact-glsl',
    enforce: 'pre',
    configResolved({ command, mode }) {
      compacted = command !== 'serve' || mode !== 'development';
    },
    load(id) {
      const path = /^([^?]*\.glsl)(\?|$)/.exec(id)?.[1];
      // Vite itself gives `?raw`, as it is written.
      if (!path || /[?&]raw\b/.test(id)) return undefined;
      this.addWatchFile(path);
      const code = glslModule(readFileSync(path, 'utf8'), relative('.', path), compacted);
      // A bundler would otherwise keep an unused list that spreads another.
      return { code, map: { mappings: '' }, moduleSideEffects: false };
    },
  };
}
