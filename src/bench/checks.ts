// The parts from which a result file's check is put together.
import { quote } from '../options/suggest.js';

/** Throws unless the value is right for the field at this path. */
type Check = (value: unknown, path: string) => void;

export const must =
  (allowed: string, holds: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (holds(value)) return;
    const got = Array.isArray(value) ? `a list of ${value.length}` : quote(value);
    const fault = value === undefined ? 'is missing' : `must be ${allowed}; got ${got}`;
    throw new TypeError(`This result is damaged: ${path} ${fault}.`);
  };

const isWithin = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && value >= min && value <= max;
export const number = (min: number, max: number): Check =>
  must(`a number from ${min} to ${max}`, (value) => isWithin(value, min, max));
export const whole = (min: number, max: number): Check =>
  must(
    `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && isWithin(value, min, max),
  );
export const text = must(
  'text of at most 2000 characters',
  (value) => typeof value === 'string' && value.length <= 2000,
);
// A coarse clock reads 0, and none reads less than a nanosecond.
export const milliseconds = must(
  '0, or from a nanosecond to an hour, in ms',
  (value) => value === 0 || isWithin(value, 1e-6, 3.6e6),
);

export const unless =
  (absent: null | undefined, check: Check): Check =>
  (value, path) =>
    value === absent || check(value, path);

export const listOf =
  (check: Check, most: number): Check =>
  (value, path) => {
    must(`a list of at most ${most}`, (list) => Array.isArray(list) && list.length <= most)(
      value,
      path,
    );
    (value as unknown[]).forEach((item, at) => check(item, `${path}[${at}]`));
  };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const recordOf =
  (fields: Record<string, Check>): Check =>
  (value, path) => {
    must('an object', isRecord)(value, path);
    for (const [name, check] of Object.entries(fields)) {
      check((value as Record<string, unknown>)[name], path ? `${path}.${name}` : name);
    }
  };
