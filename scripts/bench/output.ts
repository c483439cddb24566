// Tables and files, for the commands that measure.
import { appendFileSync, existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

export function printTable(lines: string[][]): void {
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const startsWithNames = !/^\d/.test(lines[1]?.[0]);
  const pad = (cell: string, column: number): string =>
    column === 0 && startsWithNames ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  console.log(`\n${lines.map((line) => line.map(pad).join('  ')).join('\n')}`);
}

/** npm runs a script in the package's folder, but a path is typed from the caller's. */
export const fromCaller = (typed: string): string => resolve(process.env.INIT_CWD ?? '.', typed);

/** Tried first, so that a long run is not lost to a typo. */
export function writablePath(typed: string): string {
  const path = fromCaller(typed);
  try {
    const existed = existsSync(path);
    appendFileSync(path, '');
    if (!existed) rmSync(path);
  } catch (cause) {
    throw new Error(`--json cannot write ${path}: ${(cause as Error).message}`, { cause });
  }
  return path;
}
