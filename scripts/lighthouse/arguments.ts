import { parseArgs } from 'node:util';
import { BACKEND_FLAGS } from '../chromium.js';
import type { Backend } from '../chromium.js';
import type { OptionSpec } from '../../src/options/table.js';
import { readValue } from '../../src/options/text.js';
import { variants } from './variants.js';
import type { Variant } from './variants.js';

const names = variants.map(({ name }) => name);

export const HELP = `Usage: npm run lighthouse -- [flags]

Runs Lighthouse's phone profile on a page that is one heading, with each sky behind it.

  --only a,b       the variants to run (default: none, cruise, deep, every worker, and the rivals)
  --runs N         how often to run each; the figures are medians (default: 1)
  --renderer NAME  swiftshader (default, as on a device with no GPU), llvmpipe or gpu
  --json FILE      also write the result to FILE
  --help           show this

Variants: ${names.join(', ')}

The exit code is 2 for a bad flag, and 1 if a run failed or a sky did not draw.`;

export interface Arguments {
  chosen: Variant[];
  runs: number;
  backend: Backend;
  json?: string;
  help: boolean;
}

const RUNS: OptionSpec = { kind: 'number', default: 1, min: 1, max: 99, whole: true };

const readChoice = (flag: string, choices: string[], text: string): string =>
  readValue(flag, { kind: 'choice', default: choices[0], choices }, text) as string;

export function readArguments(args: string[]): Arguments {
  const { values } = parseArgs({
    args,
    options: {
      only: { type: 'string', multiple: true },
      runs: { type: 'string', default: '1' },
      renderer: { type: 'string', default: 'swiftshader' },
      json: { type: 'string' },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const only = values.only
    ?.flatMap((list) => list.match(/[^\s,;]+/g) ?? [list])
    .map((name) => readChoice('--only', names, name));
  return {
    chosen: variants.filter(({ name, usual }) => (only ? only.includes(name) : usual)),
    runs: readValue('--runs', RUNS, values.runs) as number,
    backend: readChoice('--renderer', Object.keys(BACKEND_FLAGS), values.renderer) as Backend,
    json: values.json,
    help: values.help,
  };
}
