import '../../src/entries/parts/register-options.js';
import { parseArgs } from 'node:util';
import { BACKEND_FLAGS } from '../chromium.js';
import type { Backend } from '../chromium.js';
import { didYouMean, quote } from '../../src/options/suggest.js';
import type { OptionSpec } from '../../src/options/table.js';
import { readValue } from '../../src/options/text.js';
import { countSpec, settingSpecs } from '../../src/bench/settings.js';
import type { BenchmarkOptions } from '../../src/bench/settings.js';

export const HELP = `Usage: npm run bench -- [flags]

Times frames at rising star counts, then finds the most that hold 60 fps.

  --counts 10k,100k  the counts to sweep (default: from 1k until frames get slow)
  --options SKY      your own design: a playground link, JSON, or a .json file
  --preset NAME      ${settingSpecs.preset.choices.join(', ')}
  --size 1280x720    the canvas in CSS pixels
  --pixel-ratio 2    the display's pixel ratio (default: 1)
  --path NAME        both (default), or points or quads alone
  --renderer NAME    gpu (default; software if there is none), swiftshader or llvmpipe
  --json FILE        also write the result to FILE
  --peers            also race three.js, PixiJS, Canvas 2D and tsParticles (up to 10 minutes)
  --help             show this

Set CHROME_PATH to choose the browser. The exit code is 2 for a bad flag and 1 for a failed run.`;

const FLAGS = {
  counts: { type: 'string' },
  options: { type: 'string' },
  preset: { type: 'string' },
  size: { type: 'string' },
  'pixel-ratio': { type: 'string' },
  path: { type: 'string' },
  renderer: { type: 'string' },
  json: { type: 'string' },
  peers: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface Arguments {
  options: BenchmarkOptions;
  /** The text of `--options`. Only a browser can check its colours. */
  design?: string;
  backend: Backend;
  json?: string;
  peers: boolean;
  help: boolean;
}

/** A comma may part two counts or the thousands of one, or be a decimal point. */
function splitCounts(text: string): string[] {
  if (/;|,\s/.test(text)) return text.split(/;|,\s/);
  const refuse = (advice: string): never => {
    throw new RangeError(`--counts ${quote(text)} is ambiguous: write ${advice}.`);
  };
  const several = `"${text.replaceAll(',', ', ')}"`;
  if (/^\d{1,3}(,\d{3})+$/.test(text)) {
    if (text.includes(',0')) return [text];
    refuse(`${text.replaceAll(',', '')} or ${several}`);
  }
  const decimal = /(?<=^|,)(\d{1,2}),(\d+ ?[km])/gi;
  if (decimal.test(text)) refuse(`${text.replace(decimal, '$1.$2')} or ${several}`);
  if (/,0|(^|,)\d{1,2},\d{3},\d{1,2}(,|$)/.test(text)) refuse('a comma and a space between counts');
  return text.split(',');
}

function readSize(text: string): BenchmarkOptions {
  const sides = text.split(/[x×*]/i);
  if (sides.length !== 2) throw new TypeError(`--size must be like 1280x720; got ${quote(text)}.`);
  const [width, height] = sides.map(
    (side) => readValue('--size', settingSpecs.width, side) as number,
  );
  return { width, height };
}

export function readArguments(args: string[]): Arguments {
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option' || token.name in FLAGS) continue;
    const known = Object.keys(FLAGS).map((name) => `--${name}`);
    throw new TypeError(`Unknown flag ${quote(token.rawName)}.${didYouMean(token.rawName, known)}`);
  }
  // Joined, so that "--counts -5" is refused as a count and not as a flag.
  const joined = args
    .join('\0')
    .replace(/(--[\w-]+)\0(-\d)/g, '$1=$2')
    .split('\0')
    .filter(Boolean);
  const { values } = parseArgs({ args: joined, options: FLAGS });

  const options: BenchmarkOptions = values.size === undefined ? {} : readSize(values.size);
  for (const name of ['preset', 'path'] as const) {
    const text = values[name];
    if (text !== undefined) {
      Object.assign(options, { [name]: readValue(`--${name}`, settingSpecs[name], text) });
    }
  }
  const ratio = values['pixel-ratio']?.replace(/[x×]\s*$/i, '');
  if (ratio !== undefined) {
    options.pixelRatio = readValue('--pixel-ratio', settingSpecs.pixelRatio, ratio) as number;
  }
  if (values.counts !== undefined) {
    options.counts = splitCounts(values.counts.trim()).map(
      (text) => readValue('--counts', countSpec, text) as number,
    );
  }
  const backends: OptionSpec = {
    kind: 'choice',
    default: 'gpu',
    choices: Object.keys(BACKEND_FLAGS),
  };
  const backend = readValue('--renderer', backends, values.renderer ?? 'gpu') as Backend;
  const { options: design, json, peers = false, help = false } = values;
  return { options, design, backend, json, peers, help };
}
