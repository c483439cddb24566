import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** Writes `gl.BLEND` and its like as their numbers, which the standard fixes and TypeScript lists. */
export function inlineGlConstants(): Plugin {
  const types = readFileSync(
    createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts'),
    'utf8',
  );
  const interfaces =
    types
      .match(/^interface (WebGL2?RenderingContextBase|KHR_\w+|WEBGL_\w+) \{[^]*?^\}/gm)
      ?.join('') ?? '';
  const values = new Map(
    [...interfaces.matchAll(/readonly (\w+): (\w+);/g)].map(([, name, value]) => [name, value]),
  );
  return {
    name: 'inline-gl-constants',
    transform: (code, id) =>
      id.endsWith('.ts') && !id.includes('node_modules/')
        ? code.replace(
            /(?<![.#\w])(?:(?:this\.)?gl|parallel|debug)\.([A-Z]\w+)/g,
            (whole, name) => values.get(name) ?? whole,
          )
        : undefined,
  };
}
