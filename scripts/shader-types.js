// Writes a declaration for each shader file into .types/, so that an import of a shader is typed
// with the uniforms that it and its includes declare. tsconfig.json lays that folder over the root.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The paths below are from the project's root, wherever this is run.
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const UNIFORM = /^uniform (?:highp )?(\w+) (\w+)(\[)?/gm;
const INCLUDE = /^#include "(.+)"$/gm;

/** @type {(glslType: string, isArray: boolean) => string} */
function typeOf(glslType, isArray) {
  if (glslType.includes('sampler')) return 'WebGLTexture | null';
  return isArray || /vec|mat/.test(glslType) ? 'ArrayLike<number>' : 'number';
}

/** @type {(path: string) => string[]} */
function membersOf(path) {
  const source = readFileSync(path, 'utf8');
  return [
    ...[...source.matchAll(INCLUDE)].flatMap(([, file]) => membersOf(join(dirname(path), file))),
    ...[...source.matchAll(UNIFORM)].map(
      ([, type, name, array]) => `${name}: ${typeOf(type, Boolean(array))};`,
    ),
  ];
}

const files = ['shaders', 'benchmarks'].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => join(root, file)),
);

for (const file of files.filter((file) => file.endsWith('.glsl'))) {
  const members = [...new Set(membersOf(file))].join(' ');
  const output = join('.types', file.replace(/\.glsl$/, '.d.glsl.ts'));
  const text = `declare const parts: readonly string[] & { uniforms?: { ${members} } };\nexport default parts;\n`;
  // A compiler in another process may be reading the file.
  if (existsSync(output) && readFileSync(output, 'utf8') === text) continue;
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, text);
}
