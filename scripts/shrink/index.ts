import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import type { Plugin } from 'vite';
import { compactGlsl } from '../compact-glsl.js';
import { inlineGlConstants } from './gl-constants.js';
import { interfaceNames, shortNames } from './glsl-names.js';
import { importMath } from './math.js';
import { plainPrivateMembers } from './private-members.js';
import { byUseInCore, spareNames } from './spare-names.js';
import { shakeTwgl } from './twgl.js';

/** Properties that never leave the library. A test checks that none is public, or another's. */
export const internalNames = (): string[] =>
  readFileSync(new URL('internal-names.txt', import.meta.url), 'utf8').match(/\w+/g) as string[];

/** Gives short names to internal properties, and to the uniforms and defines that shaders share with them. */
function shortenProperties(glslNames: Map<string, string>): Plugin {
  // No object has both an internal property and a uniform, so the two kinds can share short names.
  const spare = spareNames();
  const internal = byUseInCore(internalNames()).map((name, at) => [name, spare[at]]);
  const shared = interfaceNames().map((name) => [name, glslNames.get(name) as string]);
  const mangleCache = Object.fromEntries([...internal, ...shared]);
  const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);
  return {
    name: 'shorten-properties',
    enforce: 'post',
    async transform(code, id) {
      if (!id.endsWith('.ts') || id.includes('node_modules/')) return undefined;
      return (await transform(code, { mangleProps, mangleCache, legalComments: 'inline' })).code;
    },
  };
}

/** The plugins of every build of the library. An app's minifier cannot know that these steps are safe. */
export function shrink(): Plugin[] {
  const glslNames = shortNames(interfaceNames());
  return [
    compactGlsl(glslNames),
    shakeTwgl(),
    inlineGlConstants(),
    importMath(),
    plainPrivateMembers(),
    shortenProperties(glslNames),
  ];
}
