// Runs the races in benchmarks/races, each of which exports `run(rounds): Promise<Figure[]>`.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { withBrowser } from '../scripts/bench/browser.js';
import { BACKEND_FLAGS } from '../scripts/chromium.js';
import type { Backend } from '../scripts/chromium.js';
import type { Figure } from './heat.js';
import { checkChoice, checkNumber } from '../src/options/validate.js';

export interface RaceResult {
  date: string;
  renderer: string;
  rounds: number;
  figures: Figure[];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    renderer: { type: 'string', default: 'gpu' },
    rounds: { type: 'string', default: '15' },
    save: { type: 'boolean' },
  },
});
const known = readdirSync('benchmarks/races')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));
const rounds = Number(values.rounds);
for (const name of positionals) checkChoice('race', name, known);
checkChoice('--renderer', values.renderer, Object.keys(BACKEND_FLAGS));
checkNumber('--rounds', rounds, 1, 1000);

await withBrowser(
  values.renderer as Backend,
  () => {},
  async (call) => {
    const renderer = await call<string>('scripts/bench/in-page.ts', 'currentRenderer');
    console.log(renderer);
    for (const name of positionals.length ? positionals : known) {
      const figures = await call<Figure[]>(`benchmarks/races/${name}.ts`, 'run', rounds);
      for (const { what, value, unit, low, high } of figures) {
        const interval =
          low === undefined ? '' : ` (${low.toPrecision(3)} to ${high?.toPrecision(3)})`;
        console.log(`${what}: ${Number(value.toPrecision(3))}${unit}${interval}`);
      }
      if (!values.save) continue;
      const result: RaceResult = { date: new Date().toISOString(), renderer, rounds, figures };
      mkdirSync('docs/results/races', { recursive: true });
      writeFileSync(
        `docs/results/races/${name}-${values.renderer}.json`,
        `${JSON.stringify(result, null, 2)}\n`,
      );
    }
  },
);
