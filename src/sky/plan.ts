import type { Frame } from './frame.js';
import { GUARD, megapixels } from './geometry.js';
import { motionOf, shapeOf } from './kinds.js';
import type { Plan } from './shape.js';

/** Only this share of the halos are wide enough to be seen leaving by an edge. */
const WIDE_HALOS = 0.3;

/** `both` is the real picture. The benchmark can force either path alone. */
export type DrawPath = 'both' | 'points' | 'quads';

/** `share` is the part of `count` that no feature's pass has taken for itself. */
export function planFrame(frame: Frame, path: DrawPath, share = 1): Plan {
  const { view, layout, look, count } = frame;
  const [motion, shape] = [motionOf(layout), shapeOf(layout)];
  // Margins hold stars that are off screen, so more are drawn to keep `count` on it.
  const overscan = motion.overscan?.(layout, look) ?? 1;
  const stars = Math.round(count.end * overscan * share);
  const [haloRanks, streakRanks] = [shape.haloRanks, shape.streakRanks].map((ranks) =>
    Math.ceil(ranks * megapixels(view) * overscan),
  );

  const widest = (look.size / 2) * shape.largestCore * view.pixelRatio;
  const large = look.size > shape.largestPoint || widest > GUARD;
  let quadRanks = large ? Infinity : look.trail ? streakRanks : look.glow ? haloRanks : 0;
  if (path !== 'both') quadRanks = path === 'quads' ? Infinity : 0;
  const quads = Math.min(stars, quadRanks);

  const wide = large || (look.trail > 0 && motion.streaksCrossEdges);
  const wideHalos = Math.ceil(haloRanks * Math.min(WIDE_HALOS * look.glow * look.brightness, 1));
  const copied = wide ? quads : Math.min(quads, wideHalos);
  const reserve = Math.max(stars, Math.round(count.target * overscan * share));
  const quadReserve = Math.min(reserve, quadRanks);
  return { overscan, share, stars, reserve, quadReserve, quads, copied, haloRanks, streakRanks };
}
