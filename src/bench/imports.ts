import { entryFor } from '../options/imports.js';
import type { Options } from '../options/table.js';

/** The main entry has these already. */
const IN_MAIN_ENTRY = ['far-sky', 'meteors', 'avoid'];

const MODEL_FILE = /^\s*url\(.*\.(glb|gltf)\b/i;

/** The entries that a design needs besides the main one, such as `space`. */
export function entriesNeededBy(options: Options): string[] {
  const needed = Object.entries(options)
    // Any option may be 0 without its import.
    .filter(([, value]) => value != null && value !== 0)
    .map(([name, value]) => entryFor(name, value));
  if (options.press === 'burst') needed.push('sprites');
  if (MODEL_FILE.test(options.figure ?? '')) needed.push('model');
  return [...new Set(needed)].filter(
    (entry): entry is string => entry !== undefined && !IN_MAIN_ENTRY.includes(entry),
  );
}

/** The same as lines of code. `builtIn` are the entries that the caller's own includes. */
export const importLines = (options: Options, builtIn: string[] = []): string =>
  entriesNeededBy(options)
    .filter((entry) => !builtIn.includes(entry))
    .map((entry) => `import "starfield-gl/${entry}";\n`)
    .join('');
