// Live fields on a page, from the files of benchmarks/page/main.ts.
import type { PageResult } from '../../benchmarks/page/main.js';
import { table } from './markdown.js';
import { RESULTS, savedFiles, shortName } from './results.js';

export function manyFields(): string {
  // The other tables have SwiftShader first.
  const runs = savedFiles<PageResult>(RESULTS, /-page\.json$/).reverse();
  const rows = runs[0].fields.map(({ cards }, at) => [
    String(cards),
    ...runs.map(({ fields }) => {
      const { apartMs, mergedMs, apartFps, mergedFps } = fields[at];
      const both = (apart: number, merged: number): string =>
        `${Math.round(apart)} (${Math.round(merged)})`;
      return `${both(apartMs, mergedMs)} ms, ${both(apartFps, mergedFps)} fps`;
    }),
  ]);
  return table(['Fields', ...runs.map(({ renderer }) => shortName(renderer))], rows);
}
