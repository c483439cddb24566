/** Below this alpha, of 255, a pixel's colour is mostly rounding error. */
const FAINT_ALPHA = 8;

/**
 * Gives the clear pixels of straight-alpha RGBA the average colour of the visible ones. At a
 * limited bit rate a codec blurs colour across edges, so black around a star would darken it.
 */
export function fillClearPixels(pixels: Uint8ClampedArray): void {
  let [red, green, blue, coverage] = [0, 0, 0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3];
    red += pixels[at] * alpha;
    green += pixels[at + 1] * alpha;
    blue += pixels[at + 2] * alpha;
    coverage += alpha;
  }
  const average = [red, green, blue].map((sum) => sum / (coverage || 1));
  for (let at = 0; at < pixels.length; at += 4) {
    const share = 1 - pixels[at + 3] / FAINT_ALPHA;
    if (share <= 0) continue;
    for (let channel = 0; channel < 3; channel++)
      pixels[at + channel] += share * (average[channel] - pixels[at + channel]);
  }
}
