// Installs the dependencies if they are missing or older than the lockfile, and writes the
// shaders' types.
import { statSync } from 'node:fs';
import { run } from './chromium.js';

const [major, minor] = process.versions.node.split('.').map(Number);
const supported = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
if (!supported) {
  console.error(
    `starfield-gl needs Node 20 from 20.19, or 22.12 or later; this is ${process.versions.node}.`,
  );
  process.exit(1);
}

/** @type {(path: string) => number} */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  if (!run('npm', 'ci', '--include=dev', '--ignore-scripts')) process.exit(1);
}

await import('./shader-types.js');
