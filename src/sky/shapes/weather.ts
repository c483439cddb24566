import type { Frame } from '../frame.js';
import { densityOf } from '../light.js';

/** Above this many in a million CSS pixels, flakes and drops thin out and do not white out. */
const HEAVIEST = 8000;

export const thinnedOut = (frame: Frame): { uBrightness: number } => ({
  uBrightness: frame.look.brightness * Math.min(1, (HEAVIEST / densityOf(frame)) ** 0.7),
});
