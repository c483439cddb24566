import type { Frame } from './frame.js';
import { GUARD, megapixels } from './geometry.js';
import { motionOf, shapeOf } from './kinds.js';
import type { Plan } from './shape.js';

/** Only this share of the halos are wide enough to be seen leaving by an edge. */
const WIDE_HALOS = 0.3;

/** `both` is the real picture. The benchmark can force either path alone. */
export type DrawPath = 'both' | 'points' | 'quads';

/** Whether every sprite is too large to be a point. */
function isLarge({ view, layout, look }: Frame): boolean {
  const shape = shapeOf(layout);
  const widestRadius = (look.size / 2) * shape.largestCore * view.pixelRatio;
  return look.size > shape.largestPoint || widestRadius > GUARD;
}

/** `share` is the part of `count` that no feature's pass has taken for itself. */
export function planFrame(frame: Frame, path: DrawPath, share = 1): Plan {
  const { view, layout, look, count } = frame;
  const motion = motionOf(layout);
  const shape = shapeOf(layout);
  // Margins hold stars that are off screen, so more are drawn to keep `count` on it.
  const overscan = motion.overscan?.(layout, look) ?? 1;
  const stars = Math.round(count.end * overscan * share);
  const reserve = Math.max(stars, Math.round(count.target * overscan * share));
  const haloRanks = Math.ceil(shape.haloRanks * megapixels(view) * overscan);
  const streakRanks = Math.ceil(shape.streakRanks * megapixels(view) * overscan);
  const large = isLarge(frame);

  function ranksAsQuads(): number {
    if (path === 'points') return 0;
    if (path === 'quads' || large) return Infinity;
    if (look.trail) return streakRanks;
    return look.glow ? haloRanks : 0;
  }
  const quadReserve = Math.min(reserve, ranksAsQuads());
  const quads = Math.min(stars, quadReserve);

  const allAreWide = large || (look.trail > 0 && motion.streaksCrossEdges);
  const wideHalos = Math.ceil(haloRanks * Math.min(WIDE_HALOS * look.glow * look.brightness, 1));
  const copied = allAreWide ? quads : Math.min(quads, wideHalos);
  return { overscan, share, stars, reserve, quadReserve, quads, copied, haloRanks, streakRanks };
}
