/** Below this alpha, of 255, a pixel's colour is mostly rounding error. */
const FAINT_ALPHA = 8;

/** The mean of one channel, with each pixel weighted by its alpha. */
function visibleMean(pixels: Uint8ClampedArray, channel: number): number {
  let sum = 0;
  let coverage = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    sum += pixels[at + channel] * pixels[at + 3];
    coverage += pixels[at + 3];
  }
  return coverage > 0 ? sum / coverage : 0;
}

/**
 * Gives the clear pixels of straight-alpha RGBA the average colour of the visible ones. At a
 * limited bit rate a codec blurs colour across edges, so black around a star would darken it.
 */
export function fillClearPixels(pixels: Uint8ClampedArray): void {
  const average = [0, 1, 2].map((channel) => visibleMean(pixels, channel));
  for (let at = 0; at < pixels.length; at += 4) {
    const share = 1 - pixels[at + 3] / FAINT_ALPHA;
    if (share <= 0) continue;
    for (let channel = 0; channel < 3; channel++) {
      pixels[at + channel] += share * (average[channel] - pixels[at + channel]);
    }
  }
}
