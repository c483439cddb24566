import type { Feature } from '../../contract/feature.js';
import type { OptionSpec } from '../../contract/options.js';

/** Takes a decimal comma and a percentage, as the core's fractions do. */
function read(typed: string): unknown {
  const [, digits, percent] = /^\+?([\d.,e-]+)\s*(%?)$/.exec(typed) ?? [];
  return digits ? +digits.replace(',', '.') / (percent ? 100 : 1) : typed.toLowerCase();
}

const options = {
  /** The place among the keyframes, from 0 to 1. `scroll` follows the scrolling of the target, or of the page. */
  progress: {
    kind: 'custom',
    default: 0 as number | 'scroll',
    allowed: 'a number from 0 to 1, or "scroll"',
    accepts: (value) =>
      value === 'scroll' || (typeof value === 'number' && value >= 0 && value <= 1),
    read,
    change: 'ease',
  },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
}

export const storyOptions: Feature = { name: 'story', options };
