// Lets tests and commands share one build, for as long as its sources stay the same.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CACHE = 'node_modules/.cache/starfield-gl';

/** What every build reads. */
export const CODE = ['src', 'shaders', 'scripts', 'package.json', 'package-lock.json', 'LICENSE'];

function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(paths: string[]): string {
  const hash = createHash('sha1');
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

interface Step {
  name: string;
  /** The files and folders that it reads. */
  inputs: string[];
  /** The file or folder that it writes. */
  output: string;
}

/** Runs `make`, unless the inputs and the output are just as its last run left them. */
export async function buildOnce(
  { name, inputs, output }: Step,
  make: () => unknown,
): Promise<void> {
  const stamp = join(CACHE, `${name}.stamp`);
  const sources = fingerprint(inputs);
  const state = (): string => `${sources} ${fingerprint([output])}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;
  mkdirSync(CACHE, { recursive: true });
  await make();
  writeFileSync(stamp, state());
}

/** The same, for a build that is one piece of text. */
export async function textOnce(
  name: string,
  inputs: string[],
  make: () => Promise<string>,
): Promise<string> {
  const output = join(CACHE, name);
  await buildOnce({ name, inputs, output }, async () => writeFileSync(output, await make()));
  return readFileSync(output, 'utf8');
}
