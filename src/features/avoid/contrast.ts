// Works out how far the sky may stray from its background before text on it is hard to read.
import { toLinear, toSrgb } from '../shared/srgb.js';
import type { Color, Region } from './message.js';

/** WCAG asks for 4.5. The rest allows for rounding to eight bits. */
const CONTRAST = 4.6;
/** What red, green and blue each give to luminance. */
const WEIGHTS = [0.2126, 0.7152, 0.0722];
const STEP = 1 / 255;

export const CLEAR: Color = [0, 0, 0, 0];
export const grey = (level: number): Color => [level, level, level, 1];

export const over = (top: Color, bottom: Color): Color =>
  top.map((channel, at) => channel + (1 - top[3]) * bottom[at]);

const luminanceOf = (color: Color): number =>
  WEIGHTS.reduce((sum, weight, at) => sum + weight * toLinear(color[at]), 0);

/** The level of the grey that has the same luminance. */
export const lightnessOf = (color: Color): number => toSrgb(luminanceOf(color));

/** How much lightness a light colour loses, at most, for each unit that a channel of it loses. */
export const slopeOf = (color: Color): number[] =>
  WEIGHTS.map((weight, at) => weight * ((color[at] + 0.055) / (lightnessOf(color) + 0.055)) ** 1.4);

function contrastOf(one: Color, other: Color): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The lightness that the sky may gain over its background, and lose. 1 is no limit. */
export interface Headroom {
  rise: number;
  fall: number;
}

export const NO_HEADROOM: Headroom = { rise: 0, fall: 0 };

/** `backgrounds` are the opaque colours that an empty sky may have behind the region. */
export function headroomOf({ ink, cover }: Region, backgrounds: Color[]): Headroom {
  if (cover[3] === 1) return { rise: 1, fall: 1 };
  if (!ink) return NO_HEADROOM;

  const readsOn = (level: number): boolean => {
    const ground = over(cover, grey(level));
    return contrastOf(over(ink, ground), ground) >= CONTRAST;
  };
  // A mid grey reads on both black and white, so this steps along and does not bisect.
  const reach = (start: number, step: number): number => {
    for (let level = start; level > -STEP && level < 1 + STEP; level += step) {
      if (!readsOn(level)) return Math.max(Math.abs(level - start) - STEP, 0);
    }
    return 1;
  };
  const levels = backgrounds.map(lightnessOf);
  return {
    rise: Math.min(...levels.map((level) => reach(level, STEP))),
    fall: Math.min(...levels.map((level) => reach(level, -STEP))),
  };
}
