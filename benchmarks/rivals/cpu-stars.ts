export const NEAR = 0.05;
/** Depths in a frame: the whole depth in ten seconds. */
export const STEP = (1 - NEAR) / 600;

/** x, y, z for each star, already spread as the recycling rule settles: uniform in the pyramid. */
export function settledStars(count: number): Float32Array {
  const stars = new Float32Array(3 * count);
  for (let at = 0; at < stars.length; at += 3) {
    const z = Math.cbrt(Math.random());
    stars.set([(2 * Math.random() - 1) * z, (2 * Math.random() - 1) * z, z], at);
  }
  return stars;
}

/** The textbook loop, over a flat typed array with nothing allocated. */
export function moveStars(stars: Float32Array): void {
  for (let at = 0; at < stars.length; at += 3) {
    const z = stars[at + 2] - STEP;
    stars[at + 2] = z;
    if (z < NEAR || Math.abs(stars[at]) > z || Math.abs(stars[at + 1]) > z) {
      stars[at] = 2 * Math.random() - 1;
      stars[at + 1] = 2 * Math.random() - 1;
      stars[at + 2] = 1;
    }
  }
}
