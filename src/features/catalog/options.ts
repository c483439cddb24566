import type { Feature } from '../../contract/feature.js';
import { plainText, readNumbers } from '../../contract/options.js';
import type { OptionSpec, Point } from '../../contract/options.js';

function isPlace(value: unknown): boolean {
  if (!Array.isArray(value) || value.length !== 2 || !value.every(Number.isFinite)) return false;
  const [ra, dec] = value;
  return Math.abs(ra) <= 360 && Math.abs(dec) <= 90;
}

const options = {
  /** Under `free`, the `[ra, dec]` in degrees that is overhead. It hides everything below the horizon. */
  zenith: {
    kind: 'custom',
    default: 'none' as 'none' | Point,
    allowed: '[ra, dec] in degrees, or "none"',
    accepts: (value: unknown) => value === 'none' || isPlace(value),
    read(text: string) {
      const numbers = readNumbers(text, 'deg');
      return numbers.length > 1 ? numbers : plainText(text);
    },
  },
} as const satisfies Record<string, OptionSpec>;

export const PLANETARIUM = {
  motion: 'free',
  count: 0,
  speed: 0,
  galaxy: 0.4,
  background: '#02040c',
};

const addedPresets = { planetarium: PLANETARIUM };

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
  interface PresetNames extends Readonly<typeof addedPresets> {}
}

export const catalogOptions: Feature = { name: 'catalog', options, presets: addedPresets };
