import { formatMs } from '../../src/bench/format.js';
import type { PageResult } from '../../benchmarks/page/main.js';
import { table } from './markdown.js';
import { NAMES, readResults } from './results.js';

const runs = readResults('-page').map((text) => JSON.parse(text) as PageResult);

export function manyFields(): string {
  const rows = runs[0].fields.map(({ cards }, at) => [
    String(cards),
    ...runs.flatMap(({ fields }) => [fields[at].apartMs, fields[at].mergedMs].map(formatMs)),
  ]);
  return table(['Fields', ...NAMES.flatMap((name) => [`${name} ms`, 'As one field'])], rows);
}

export function frameRates(): string {
  const rows = runs[0].rates.map(({ preset, wanted }, at) => [
    `\`${preset}\``,
    wanted < 240 ? wanted.toFixed(0) : 'over 240',
    ...runs.map(({ rates }) => rates[at].drawn.toFixed(0)),
  ]);
  return table(['Preset', 'Frames a second that it needs', ...NAMES], rows);
}
