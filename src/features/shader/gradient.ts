import { parseColor, splitColors } from '../../contract/options.js';
import type { ResolvedOptions, Rgba } from '../../contract/options.js';
import { buildPalette, mix } from '../../contract/sky.js';

const GRADIENT_STOPS = 32;

declare module '../../sky/frame.js' {
  interface AddedLook {
    /** `colors` blended from first to last, as 32 times r, g, b and a. */
    gradient?: readonly number[];
  }
}

/** What `Star.hue` picks from. */
export function gradientOf({ colors }: ResolvedOptions): number[] {
  if (colors === 'stellar') return buildPalette();
  const stops = splitColors(colors).map((color): Rgba => parseColor(color) ?? [0, 0, 0, 0]);
  return Array.from({ length: GRADIENT_STOPS }, (_, slot) => {
    const place = (slot * (stops.length - 1)) / (GRADIENT_STOPS - 1);
    return mix(stops[Math.floor(place)], stops[Math.ceil(place)], place % 1);
  }).flat();
}
