import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const RESULTS = 'docs/results';
export const NAMES = ['SwiftShader', 'llvmpipe'];

/** The text of each renderer's result file, in the order of NAMES. */
export const readResults = (suffix = ''): string[] =>
  NAMES.map((name) => readFileSync(`${RESULTS}/${name.toLowerCase()}${suffix}.json`, 'utf8'));

/** Every file in the folder whose name fits, as [the pattern's match, its JSON]. */
export function savedFiles<Result>(folder: string, pattern: RegExp): [RegExpExecArray, Result][] {
  return (existsSync(folder) ? readdirSync(folder).sort() : []).flatMap((name) => {
    const match = pattern.exec(name);
    return match ? [[match, JSON.parse(readFileSync(join(folder, name), 'utf8'))]] : [];
  });
}

/** A software renderer's short name. A GPU keeps its whole one. */
export const shortName = (renderer: string): string =>
  NAMES.find((name) => renderer.includes(name)) ?? renderer;

/** A figure to about three digits, and its 95% interval if it has one. */
export function formatFigure(unit: string, value: number, low?: number, high?: number): string {
  const places = value < 10 ? 2 : value < 100 ? 1 : 0;
  const digits = (number: number): string =>
    number.toLocaleString('en-US', {
      minimumFractionDigits: places,
      maximumFractionDigits: places,
    });
  const interval =
    low === undefined || high === undefined ? '' : ` (${digits(low)} to ${digits(high)})`;
  return `${digits(value)}${unit}${interval}`;
}
