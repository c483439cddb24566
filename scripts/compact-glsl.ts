import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { shortenLocals } from './shrink/glsl-locals.js';
import { shortNames } from './shrink/glsl-names.js';

const INCLUDE = /^#include "(.+)"$/gm;

/** Writes `float a=x;float b=y;` as `float a=x,b=y;`. */
function joinDeclarations(code: string): string {
  const pair =
    /((?<=^|[;{}])(?:uniform |in |out )?(?:float|vec[234]|u?int) )([^;{}]*);\1(?=\w+[=;])/g;
  const joined = code.replace(pair, '$1$2,');
  return joined === code ? code : joinDeclarations(joined);
}

/** Drops comments and spare space, and shortens names. Directives keep their own lines. */
function compact(source: string, names: Map<string, string>): string {
  return shortenLocals(source.replace(/\/\/.*/g, ''))
    .replace(/\b[A-Za-z_]\w*/g, (name) => names.get(name) ?? name.replace(/^LOCAL_/, ''))
    .split(/^(#.*)$/m)
    .map((part) =>
      part.startsWith('#')
        ? `\n${part}\n`
        : joinDeclarations(
            part
              .replace(/\s+/g, ' ')
              .replace(/ ?([^\w .]) ?/g, '$1')
              .replace(/(\d\.)0\b/g, '$1')
              .replace(/\b0(\.\d)/g, '$1')
              .trim(),
          ),
    )
    .join('')
    .replace(/\n+/g, '\n');
}

/**
 * A shader file as a module: the list of what it includes, then itself. Without short names it keeps
 * its lines and ends with its name, from which src/gl/explain.ts places an error.
 */
export function glslModule(source: string, name: string, names?: Map<string, string>): string {
  const includes = [...source.matchAll(INCLUDE)].map(([, path]) => path);
  const own = source.replace(INCLUDE, '');
  const parts = includes.map((_, at) => `...part${at}, `).join('');
  return [
    ...includes.map((path, at) => `import part${at} from './${path}';`),
    // A call marked as pure, since a bundler keeps an unused list that spreads another.
    `export default /* @__PURE__ */ (() => [${parts}${JSON.stringify(names ? compact(own, names) : `${own}// ${name}`)}])();`,
  ].join('\n');
}

/** Tests run the shaders that ship; only the development server keeps them readable. */
export function compactGlsl(givenNames?: Map<string, string>): Plugin {
  let names: Map<string, string> | undefined;
  return {
    name: 'compact-glsl',
    enforce: 'pre',
    configResolved({ command, mode }) {
      names =
        command === 'serve' && mode === 'development' ? undefined : (givenNames ?? shortNames());
    },
    load(id) {
      const path = /^([^?]*\.glsl)(\?|$)/.exec(id)?.[1];
      // Vite itself gives `?raw`, with the names as they are written.
      if (!path || /[?&]raw\b/.test(id)) return undefined;
      this.addWatchFile(path);
      return glslModule(readFileSync(path, 'utf8'), relative('.', path), names);
    },
  };
}
