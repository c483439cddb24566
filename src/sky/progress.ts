import type { Layout, Look, Progress, View } from './frame.js';
import { skySize } from './geometry.js';
import { motionOf } from './kinds.js';

export const START: Progress = {
  seconds: 0,
  travelSeconds: 0,
  travel: 0,
  drifted: [0, 0, 0],
  scrolled: 0,
  scrollTravelled: 0,
};

interface Mover {
  layout: Layout;
  look: Look;
  /** Seconds of travel at speed 1 that scrolling adds in this step. */
  scrollTravelled?: number;
}

/** Where the sky has got to after more time and scrolling. The sums are doubles, so a month is exact. */
export function progressAfter(
  { layout, look, scrollTravelled = 0 }: Mover,
  view: View,
  seconds: number,
  scrollPixels = 0,
  from = START,
): Progress {
  const motion = motionOf(layout);
  const velocity = motion.velocity?.(view, look) ?? [];
  const distance = look.speed * seconds + scrollTravelled;
  return {
    seconds: from.seconds + seconds,
    travelSeconds: from.travelSeconds + distance,
    travel: from.travel + distance / (motion.stretch?.(look) ?? 1),
    drifted: from.drifted.map((at, axis) => at + (velocity[axis] ?? 0) * distance),
    scrollTravelled: from.scrollTravelled + scrollTravelled,
    scrolled: from.scrolled + (scrollPixels * look.scroll) / skySize(view)[1],
  };
}
