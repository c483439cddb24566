import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Drops comments and spare space. Directives keep their own lines. */
function compact(source: string): string {
  return source
    .replace(/\/\/.*/g, '')
    .split(/^(#.*)$/m)
    .map((part) =>
      part.startsWith('#')
        ? `\n${part}\n`
        : part
            .replace(/\s+/g, ' ')
            .replace(/ ?([^\w .]) ?/g, '$1')
            .replace(/(\d\.)0\b/g, '$1')
            .trim(),
    )
    .join('');
}

/** Used in development and in tests too, so that they run the shaders that ship. */
export const compactGlsl = (): Plugin => ({
  name: 'compact-glsl',
  enforce: 'pre',
  load(id) {
    const path = /^(.*\.(?:glsl|vert|frag))\?raw$/.exec(id)?.[1];
    if (!path) return undefined;
    this.addWatchFile(path);
    return `export default ${JSON.stringify(compact(readFileSync(path, 'utf8')))}`;
  },
});
