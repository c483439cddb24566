import { readFileSync, writeFileSync } from 'node:fs';
import { printTable, writablePath } from '../bench/output.js';
import { percentile } from '../../src/bench/timing.js';
import { isSoftware } from '../../src/gl/identify.js';
import { HELP, readArguments } from './arguments.js';
import type { Arguments } from './arguments.js';
import { audit } from './audit.js';
import type { Audit, Figures } from './audit.js';
import { serveVariants } from './site.js';

/** A variant has its medians and each run's figures, or else the reason why it has none. */
export type LighthouseRow =
  | ({ name: string; runs: (Figures & { cpuIndex: number })[]; warnings: string[] } & Figures)
  | { name: string; error: string };

export interface LighthouseResult {
  date: string;
  renderer?: string;
  software?: boolean;
  versions: Record<string, string | undefined>;
  rows: LighthouseRow[];
}

const versionIn = (folder: string): string =>
  JSON.parse(readFileSync(new URL(`../../${folder}/package.json`, import.meta.url), 'utf8'))
    .version;

function rowOf(name: string, audits: Audit[]): LighthouseRow {
  const median = (figure: keyof Figures): number =>
    percentile(
      audits.map((run) => run[figure]),
      0.5,
    );
  return {
    name,
    score: median('score'),
    blockingMs: median('blockingMs'),
    layoutShift: median('layoutShift'),
    runs: audits.map(({ score, blockingMs, layoutShift, cpuIndex }) => ({
      score,
      blockingMs,
      layoutShift,
      cpuIndex,
    })),
    warnings: [...new Set(audits.flatMap((run) => run.warnings))],
  };
}

async function measure({ chosen, runs, backend }: Arguments): Promise<LighthouseResult> {
  const audits = chosen.map((): Audit[] => []);
  const errors = new Map<string, string>();
  const site = await serveVariants(chosen);
  // The variants take turns, so that a slow spell of the machine does not fall on one alone.
  for (let run = 1; run <= runs; run++) {
    for (const [at, variant] of chosen.entries()) {
      if (errors.has(variant.name)) continue;
      console.error(`Run ${run} of ${runs}: ${variant.name}`);
      await audit(site.urlOf(variant), variant, backend).then(
        (figures) => audits[at].push(figures),
        (error: Error) => errors.set(variant.name, error.message),
      );
    }
  }
  site.close();
  const first = audits.flat().at(0);
  return {
    date: new Date().toISOString(),
    renderer: first?.renderer,
    software: first && isSoftware(first.renderer),
    versions: {
      browser: first?.browser,
      lighthouse: first?.lighthouse,
      'starfield-gl': versionIn('.'),
      tsParticles: versionIn('node_modules/@tsparticles/engine'),
      three: versionIn('node_modules/three'),
    },
    rows: chosen.map(({ name }, at) => {
      const error = errors.get(name);
      return error === undefined ? rowOf(name, audits[at]) : { name, error };
    }),
  };
}

function cellsOf(row: LighthouseRow): string[] {
  if ('error' in row) return [row.name, 'failed', '–', '–'];
  const blocked = Math.round(row.blockingMs).toLocaleString('en-US');
  return [row.name, String(row.score), blocked, row.layoutShift.toFixed(3)];
}

function print({ rows, renderer = 'unknown', software, versions }: LighthouseResult): void {
  printTable([['Page', 'Score', 'Total blocking time, ms', 'Layout shift'], ...rows.map(cellsOf)]);
  console.log(`\nRenderer: ${renderer}`);
  if (software) console.log('This is a software renderer, and a GPU would differ.');
  const named = Object.entries(versions).map(([name, version]) => `${name} ${version ?? '?'}`);
  console.log(`Versions: ${named.join(', ')}`);
  for (const row of rows) {
    for (const text of 'error' in row ? [row.error] : row.warnings) {
      console.log(`${row.name}: ${text}`);
    }
  }
}

let failureCode = 2;
try {
  const args = readArguments(process.argv.slice(2));
  const file = args.json === undefined ? undefined : writablePath(args.json);
  failureCode = 1;
  if (args.help) console.log(HELP);
  else {
    const result = await measure(args);
    print(result);
    if (file) writeFileSync(file, `${JSON.stringify(result, null, 2)}\n`);
    if (result.rows.some((row) => 'error' in row)) process.exitCode = 1;
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = failureCode;
}
