import type { OptionSpec } from '../../options/spec.js';
import type { Feature } from '../feature.js';

const options = {
  /** Shooting stars a minute. There are none under reduced motion. */
  meteors: { kind: 'number', default: 0, min: 0, max: 120, change: 'ease' },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
}

export const meteorsOptions: Feature = { name: 'meteors', options };
