import type { Feature } from '../../contract/feature.js';
import type { OptionSpec } from '../../contract/options.js';

export const MAX_REGIONS = 48;

/** Left, top, width and height of each, in CSS pixels from the canvas's top left. */
export type Regions = readonly number[];

function isSelector(value: unknown): boolean {
  try {
    if (value) globalThis.document?.createDocumentFragment().querySelector(value as string);
    return typeof value === 'string';
  } catch {
    return false;
  }
}

const options = {
  /** A CSS selector. The sky fades to its background behind what it matches, so that text stays readable. */
  avoid: { kind: 'custom', default: '' as string, allowed: 'a CSS selector', accepts: isSelector },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
}

export const avoidOptions: Feature = { name: 'avoid', options };
