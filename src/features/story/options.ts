import type { Feature } from '../../contract/feature.js';
import { readItem } from '../../contract/options.js';
import type { OptionSpec } from '../../contract/options.js';
import { argumentOf } from '../shared/text.js';

/** The selector in `element(#journey)`, or undefined if the value is anything else. */
export const selectorOf = (progress: unknown): string | undefined =>
  argumentOf('element', String(progress));

function read(typed: string): unknown {
  if (selectorOf(typed)) return typed;
  const share = readItem(typed);
  return Number.isNaN(share) ? typed.toLowerCase() : share;
}

const options = {
  /** The place among the keyframes. `scroll` follows the scrolling of the target or the page, and `element(#journey)` that of one section. */
  progress: {
    kind: 'custom',
    default: 0 as number | 'scroll' | `element(${string})`,
    allowed: 'a number from 0 to 1, or "scroll", or element(…)',
    accepts: (value) =>
      typeof value === 'number'
        ? value >= 0 && value <= 1
        : value === 'scroll' || Boolean(selectorOf(value)),
    read,
    change: 'ease',
  },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
}

export const storyOptions: Feature = { name: 'story', options };
