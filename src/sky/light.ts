// The light of shape `star`, stage by stage. shaders/shapes/star.glsl runs the stages for each star.
// Light is in units of the smallest sprite at full opacity, and ranks are among a million CSS pixels.
import { clamp } from '../options/clamp.js';
import type { Frame, Look } from './frame.js';
import { megapixels } from './geometry.js';

export const lightConstants = {
  /** 1. Luminosity: the first rank has this much, and it falls as rank to the power of -3/4. */
  FIRST_LUMINOSITY: 196,
  /** The ranks of a sparse sky have this much more, so that all of them show. */
  SPARSE_LIGHT: 0.2,
  SPARSE_RANK: 12_000,
  /** Past this rank it falls faster. The sum then has a bound, and the gaps stay dark. */
  FAINT_RANK: 600_000,
  // 2. Flux is luminosity over z², and less in a streak.
  /** 3. The core takes the flux up to this much, as a pixel of a sensor fills up. */
  FULLEST_CORE: 9,
  /** 4. Radius: past a small core's light, its area grows at this rate. */
  SMALL_CORE: 0.5,
  CORE_GROWTH: 0.7,
  /** 5. The halo takes what overflows the core, up to this much. Its scale goes as the root. */
  FULLEST_HALO: 700,
  HALO_SCALE: 0.34,
};

/** A star with less light than this, in white pixels, is drawn as one hard pixel. */
export const ONE_PIXEL_LIGHT = 0.1;
/** A halo at full strength is cut off at this many times its scale. */
export const HALO_REACH = 6.8;
/** Above this density, the faintest stars' light would round away in eight bits. */
export const FAINT_DENSITY = 1_200_000;

/** The main term of stage 1, for code that draws without the shader. */
export const luminosity = (rank: number): number =>
  lightConstants.FIRST_LUMINOSITY * (rank + 1) ** -0.75;

/** Stars in a million CSS pixels. */
export const densityOf = ({ view, count }: Pick<Frame, 'view' | 'count'>): number =>
  Math.max((count.solid + count.end) / 2 / megapixels(view), 1);

/** More stars are a longer exposure: the faint ones gain this much, and none ever dims. */
export const deepening = (density: number): number =>
  0.02 * Math.log1p(Math.min(density, 3e7) / 250_000);

/** The length of streak, in CSS pixels, that halves a star's flux. Bright stars lose less at high speed. */
export const streakHalving = ({ speed, trail }: Look): { faint: number; bright: number } => ({
  faint: 2,
  bright: 20 + 4 * Math.abs(speed) * trail,
});

const luma = ([red, green, blue]: readonly number[]): number =>
  0.3 * red + 0.6 * green + 0.1 * blue;

/** What shows through a transparent canvas is unknown, and is taken for a grey of this luma. */
const UNKNOWN_PAGE = 0.55;
/** Stars are wholly ink once they are this much darker than the page. */
const INK_CONTRAST = 1 / 8;

/** How far the stars are dark on a light page, from 0 to 1. */
export function inkOf({ colors: palette, background }: Look): number {
  let total = 0;
  for (let at = 0; at < palette.length; at += 4) total += luma(palette.slice(at, at + 3));
  const stars = total / (palette.length / 4);
  const page = luma(background) + UNKNOWN_PAGE * (1 - background[3]);
  return clamp((page - stars) / INK_CONTRAST);
}
