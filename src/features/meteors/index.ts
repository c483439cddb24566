import type { Feature } from '../../contract/feature.js';
import { LONGEST_HOLD_MS } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { meteorsOptions } from './options.js';
import { meteorsPass } from './pass.js';
import { meteorsAt } from './schedule.js';

/** Every frame is needed while a meteor is alight, or is about to be. */
function holdMs(frame: Frame): number {
  if (!frame.look.meteors) return Infinity;
  return meteorsAt(frame, LONGEST_HOLD_MS / 1000).length ? 0 : LONGEST_HOLD_MS;
}

/** Shooting stars. */
export const meteors: Feature = {
  ...meteorsOptions,
  passes: { near: meteorsPass },
  state: () => ({ holdMs }),
};
