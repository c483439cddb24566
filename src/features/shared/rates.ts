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
  let waited = 0;
  return {
    follow(pose, seconds) {
      waited = (this.rates ? waited : 0) + seconds;
      const rates = Array.from(pose, (part, at) => (part - last[at]) / waited);
      const alike = pose.length === last.length;
      if (alike && seconds && rates.some(Boolean)) {
        this.rates = rates;
        waited = 0;
      } else if (!alike || waited > HOLD_SECONDS) this.rates = undefined;
      last = pose;
    },
  };
}
