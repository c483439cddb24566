/** A host may move its camera less often than frames are drawn, so it counts as stopped only after this long. */
const HOLD_SECONDS = 0.04;

/** How fast the numbers that place a camera are changing. */
export interface RateMeter {
  /** The change per second in each number, or undefined while the camera stands still. */
  rates?: number[];
  /** Records the pose, `seconds` after the last one. A pose of another length resets the meter. */
  follow(pose: ArrayLike<number>, seconds: number): void;
}

export function rateMeter(): RateMeter {
  let last: ArrayLike<number> = [];
  /** Seconds since the camera last moved, or since the last pose if it was standing still. */
  let waited = 0;
  const meter: RateMeter = {
    follow(pose, seconds) {
      waited = meter.rates ? waited + seconds : seconds;
      const comparable = pose.length === last.length;
      const changes = Array.from(pose, (part, at) => part - last[at]);
      last = pose;
      if (comparable && seconds && changes.some(Boolean)) {
        meter.rates = changes.map((change) => change / waited);
        waited = 0;
      } else if (!comparable || waited > HOLD_SECONDS) {
        meter.rates = undefined;
      }
    },
  };
  return meter;
}
