import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const RESULTS = 'docs/results';
export const NAMES = ['SwiftShader', 'llvmpipe'];

/** The JSON of every file in the folder whose name fits. */
export const savedFiles = <Result>(folder: string, pattern: RegExp): Result[] =>
  (existsSync(folder) ? readdirSync(folder).sort() : [])
    .filter((name) => pattern.test(name))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));

/** A software renderer's short name. A GPU keeps its whole one. */
export const shortName = (renderer: string): string =>
  NAMES.find((name) => renderer.includes(name)) ?? renderer;

/** A figure to about three digits, and its 95% interval if it has one. */
export function formatFigure(unit: string, value: number, low?: number, high?: number): string {
  let places = 0;
  if (value < 10) places = 2;
  else if (value < 100) places = 1;
  const digits = (number: number): string =>
    number.toLocaleString('en-US', {
      minimumFractionDigits: places,
      maximumFractionDigits: places,
    });
  const interval =
    low === undefined || high === undefined ? '' : ` (${digits(low)}–${digits(high)})`;
  return `${digits(value)}${unit}${interval}`;
}
