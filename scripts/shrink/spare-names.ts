import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The letters that minified code has most of. Gzip gives those the shortest codes. */
const LETTERS = [...'teirnsaolhfcudmpgbvwxyk'];

/** Every file in a folder of the project that has this ending, without its comments. */
export function codeIn(folder: string, ending: string, skipped = /^$/): string {
  const root = join(import.meta.dirname, '../..', folder);
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending) && !skipped.test(file))
    .sort()
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .join('\n')
    .replace(/(?<![:\\])\/\/.*|^ *\/\*\*[^]*?\*\/|^#include.*/gm, '');
}

/** Short names, cheapest first, that are no word of the source and no keyword or swizzle of GLSL. */
export function spareNames(): string[] {
  const taken = new Set((codeIn('src', '.ts') + codeIn('shaders', '.glsl')).match(/\w+/g));
  const pairs = LETTERS.flatMap((first, row) =>
    LETTERS.map((second, column) => ({ name: first + second, cost: row + column })),
  );
  return [
    ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
    ...pairs.sort((a, b) => a.cost - b.cost).map(({ name }) => name),
    ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((first) => LETTERS.map((last) => first + last)),
  ].filter((name) => !taken.has(name) && !/^(do|if|in|([xyzw]+|[rgba]+|[stpq]+))$/.test(name));
}

/** The names in the order of their use in the core, so that no feature takes its cheapest short names. */
export function byUseInCore(names: string[]): string[] {
  const outside = /^(features|bench|site|export|three|components)\b/;
  const uses = new Map<string, number>();
  for (const [word] of (
    codeIn('src', '.ts', outside) + codeIn('shaders', '.glsl', outside)
  ).matchAll(/\w+/g)) {
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  return [...names].sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
}
