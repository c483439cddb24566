import type { Feature } from '../../contract/feature.js';
import type { OptionSpec, Point } from '../../contract/options.js';

const options = {
  /** Under `free`, the `[ra, dec]` in degrees that is overhead. It hides everything below the horizon. */
  zenith: {
    kind: 'custom',
    default: 'none' as 'none' | Point,
    allowed: '[ra, dec] in degrees, or "none"',
    accepts: (value: unknown) =>
      Array.isArray(value)
        ? value.length === 2 &&
          value.every((part, at) => Number.isFinite(part) && Math.abs(part) <= (at ? 90 : 360))
        : value === 'none',
    read(text: string) {
      const typed = text.toLowerCase().replaceAll('−', '-');
      const parts = typed.split(/[\s;°[\]()]+|,\s+/).filter(Boolean);
      // A comma is a decimal one if something else separates the two numbers.
      const pair = parts[1] ? parts : parts.join().split(',');
      return pair[1] ? pair.map((part) => +(part.replace(',', '.') || NaN)) : typed;
    },
  },
} as const satisfies Record<string, OptionSpec>;

const addedPresets = {
  planetarium: { motion: 'free', count: 0, speed: 0, galaxy: 0.4, background: '#02040c' },
};

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
  interface PresetNames extends Readonly<typeof addedPresets> {}
}

export const catalogOptions: Feature = { name: 'catalog', options, presets: addedPresets };
