import { shortenLocals, TYPE } from './glsl-locals.js';
import { byUseInCore, codeIn, spareNames } from './spare-names.js';

/** Uniforms, varyings, attributes and constants are named in TypeScript too; swizzles are not names. */
const KEPT = /^(main|[uva][A-Z].*|[A-Z_]+|[xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4}|.{1,2})$/;

export const shaderCode = (): string => codeIn('shaders', '.glsl');

/** Words in capitals that belong to WebGL or to GLSL, and are not the shaders' own. */
const FOREIGN =
  /^(GL_|POINTS$|LINES$|BLEND$|LINEAR$|COLOR$|DEPTH$|FLOAT$|ONE$|ZERO$|REPEAT$|DITHER$|ALPHA$|PI$|E$)/;

/** The uniforms, varyings, attributes and defines, which TypeScript may name too, as properties. */
export function interfaceNames(): string[] {
  const names = shaderCode().match(/\b([uva][A-Z]\w+|[A-Z][A-Z_]{2,})\b/g) as string[];
  return [...new Set(names)].filter((name) => !FOREIGN.test(name));
}

/**
 * A short name for each one that the shaders declare, and for those in `also`. It is the same in
 * every file, since they are joined.
 */
export function shortNames(also: string[] = []): Map<string, string> {
  const code = shaderCode();
  const found = (pattern: string): string[] =>
    [...code.matchAll(new RegExp(pattern, 'g'))].map((match) => match[1]);
  // What is only ever a local has been named by glsl-locals.ts.
  const words = shortenLocals(code).match(/\b[A-Za-z_]\w*/g) as string[];
  const uses = new Map<string, number>();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);

  const ours = new Set(found(String.raw`${TYPE} (\w+) ?[({]`));
  // A variable may hide a built-in function of the same name, which other code still calls.
  const builtIn = new Set(found(String.raw`\b(\w+)\(`).filter((name) => !ours.has(name)));
  const names = [...new Set(found(String.raw`${TYPE} (\w+)`))]
    .filter((name) => uses.has(name) && !KEPT.test(name) && !builtIn.has(name))
    .concat(also)
    .sort((a, b) => (uses.get(b) as number) - (uses.get(a) as number));
  const free = spareNames();
  return new Map(byUseInCore(names).map((name, at) => [name, free[at] ?? name]));
}
