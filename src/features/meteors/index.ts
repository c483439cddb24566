import type { Frame } from '../../sky/frame.js';
import { LONGEST_HOLD_MS } from '../../sky/pace.js';
import type { Feature } from '../feature.js';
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
