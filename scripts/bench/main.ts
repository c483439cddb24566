import { readFileSync, writeFileSync } from 'node:fs';
import { importLines } from '../../src/bench/imports.js';
import { advisedOptions, pathCaution, recommend } from '../../src/bench/advice.js';
import { toJson } from '../../src/bench/files.js';
import {
  allRows,
  cellsOf,
  COLUMNS,
  conditions,
  headline,
  verdictOf,
} from '../../src/bench/format.js';
import type { BenchmarkResult } from '../../src/bench/result.js';
import type { BenchmarkOptions } from '../../src/bench/settings.js';
import { HELP, readArguments } from './arguments.js';
import type { Arguments } from './arguments.js';
import { withBrowser } from './browser.js';
import { fromCaller, printTable, writablePath } from './output.js';
import { PEER_COLUMNS, peerCells, targetCells } from '../../benchmarks/rivals/report.js';
import type { ComparedResult, PeerRow, Startup } from '../../benchmarks/rivals/report.js';

const PEER_STARS = 200_000;
const PEER_ROUNDS = 101;
const STARTUPS = 5;
const PEER_SWEEP = [1e3, 1e4, 1e5, 1e6, 5e6];
/** Nobody is using this tab, so counts that were asked for may take long frames. */
const PATIENT_FRAME_MS = 20_000;

function printResult(result: BenchmarkResult): void {
  const { fps } = result;
  const lines = allRows(result).map((row) => [...cellsOf(row), verdictOf(row, fps, result)]);
  printTable([[...COLUMNS, `p95 holds ${fps} fps`], ...lines]);
  console.log(`\n${headline(result)}\n${conditions(result).join('\n')}`);
  if (pathCaution(result)) console.log(`\n${pathCaution(result)}`);
  const advice = recommend(result);
  if (!advice) return;
  console.log(`\n${advice.summary}\n`);
  const imports = importLines(advisedOptions(result, advice.count));
  console.log(`${imports}import { createStarfield } from "starfield-gl";\n${advice.code}`);
}

function textOfDesign(typed: string): string {
  if (!/^[^{?#]*\.json$/i.test(typed)) return typed;
  try {
    return readFileSync(fromCaller(typed), 'utf8');
  } catch (cause) {
    throw new Error(`--options cannot read ${typed}: ${(cause as Error).message}`, { cause });
  }
}

class BadFlag extends Error {}

async function run({ options, design, backend, json, peers }: Arguments): Promise<void> {
  const counts = options.counts ?? (peers ? PEER_SWEEP : undefined);
  const save = (result: BenchmarkResult): void => {
    if (json) writeFileSync(json, toJson(result));
  };
  await withBrowser(backend, console.error, async (call) => {
    let settings = { ...options, ...(counts && { counts, maxFrameMs: PATIENT_FRAME_MS }) };
    if (design !== undefined) {
      const read = await call<BenchmarkOptions | string>(
        'scripts/bench/in-page.ts',
        'addDesign',
        settings,
        design,
      );
      if (typeof read === 'string') throw new BadFlag(`--options: ${read}`);
      settings = read;
    }
    const result = await call<BenchmarkResult>(
      'scripts/bench/in-page.ts',
      'runWithProgress',
      settings,
    );
    if (backend !== 'gpu' && !result.renderer.toLowerCase().includes(backend)) {
      throw new Error(
        `--renderer ${backend} is not available; the browser used ${result.renderer}.`,
      );
    }
    printResult(result);
    save(result);
    if (result.maxStars === null) process.exitCode = 1;
    if (!peers) return;

    const startups: Startup[] = [];
    while (startups.length < STARTUPS) {
      startups.push(
        await call<Startup>('benchmarks/rivals/startup.ts', 'measureStartup', 1_000_000),
      );
    }
    const compared: ComparedResult = {
      ...result,
      peers: await call<PeerRow[]>(
        'benchmarks/rivals/compare.ts',
        'comparePeers',
        PEER_STARS,
        PEER_ROUNDS,
      ),
      startups,
    };
    printTable([PEER_COLUMNS, ...compared.peers.map(peerCells)]);
    printTable([['Comparison', 'Target', 'Measured'], ...targetCells(compared)]);
    save(compared);
  });
}

let failureCode = 2;
try {
  const args = readArguments(process.argv.slice(2));
  if (args.json !== undefined) args.json = writablePath(args.json);
  if (args.design !== undefined) args.design = textOfDesign(args.design);
  failureCode = 1;
  if (args.help) console.log(HELP);
  else await run(args);
} catch (error) {
  console.error(
    (error as Error).message.replace(/^page\.evaluate: /, '').replace(/\n\s+at [^]*/, ''),
  );
  process.exitCode = error instanceof BadFlag ? 2 : failureCode;
}
