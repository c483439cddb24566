import type { Feature } from '../../contract/feature.js';
import type { OptionSpec } from '../../contract/options.js';

const options = {
  /** Shooting stars a minute. There are none under reduced motion. */
  meteors: { kind: 'number', default: 0, min: 0, max: 120, change: 'ease' },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
}

export const meteorsOptions: Feature = { name: 'meteors', options };
