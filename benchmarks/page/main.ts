// Measures live fields on a page: many at once, and the frames that each preset draws.
import { writeFileSync } from 'node:fs';
import { withBrowser } from '../../scripts/bench/browser.js';
import { BACKEND_FLAGS } from '../../scripts/chromium.js';
import type { Backend } from '../../scripts/chromium.js';
import type { FieldsRow } from './fields.js';
import type { Rate } from './rates.js';
import '../../src/entries/parts/register-options.js';
import { optionTable } from '../../src/options/table.js';
import { checkChoice } from '../../src/options/validate.js';

export interface PageResult {
  date: string;
  renderer: string;
  fields: {
    cards: number;
    apartMs: number;
    mergedMs: number;
    apartFps: number;
    mergedFps: number;
  }[];
  rates: Rate[];
}

const [backend, file] = process.argv.slice(2);
if (!file) throw new Error('Usage: npx tsx benchmarks/page/main.ts RENDERER FILE');
checkChoice('RENDERER', backend, Object.keys(BACKEND_FLAGS));

const result: PageResult = { date: new Date().toISOString(), renderer: '', fields: [], rates: [] };
await withBrowser(backend as Backend, console.error, async (call) => {
  for (const cards of [1, 10, 30]) {
    const apart = await call<FieldsRow>('benchmarks/page/fields.ts', 'measureFields', cards, false);
    const merged = await call<FieldsRow>('benchmarks/page/fields.ts', 'measureFields', cards, true);
    result.renderer = apart.renderer;
    result.fields.push({
      cards,
      apartMs: apart.frameMs,
      mergedMs: merged.frameMs,
      apartFps: apart.fps,
      mergedFps: merged.fps,
    });
  }
  for (const preset of optionTable.preset.choices) {
    result.rates.push(await call<Rate>('benchmarks/page/rates.ts', 'measureRate', preset));
  }
});
writeFileSync(file, `${JSON.stringify(result, null, 2)}\n`);
