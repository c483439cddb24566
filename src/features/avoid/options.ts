import type { Feature } from '../../contract/feature.js';
import type { OptionSpec } from '../../contract/options.js';

function isSelector(value: unknown): boolean {
  try {
    if (value) globalThis.document?.createDocumentFragment().querySelector(value as string);
    return typeof value === 'string';
  } catch {
    return false;
  }
}

const options = {
  /** A CSS selector. Around the text that it matches, the sky dims just enough for a contrast of 4.5:1. */
  avoid: { kind: 'custom', default: '' as string, allowed: 'a CSS selector', accepts: isSelector },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
}

export const avoidOptions: Feature = { name: 'avoid', options };
