// A shader's `time` is a 32-bit float, which after a month would move in steps of a quarter second.
// So it restarts now and then, and the picture dissolves from the old time to the new. A loop is the
// same restart, once in every turn.
import { fract, looping } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';

/** Seconds of travel between restarts. Up to here, a float tells apart a ten-thousandth of a second. */
export const RESTART_AFTER = 2000;
const RESTART_TAKES = 4;
/** The share of a loop, at its end, in which the picture dissolves to its start. */
export const LOOP_DISSOLVE = 0.4;

/** `uOwnClock`: the time, the time after the restart, and how far the restart has got. */
type Clock = [time: number, restarted: number, share: number];

function clockAt(time: number, period: number, dissolve: number): Clock {
  const share = 1 - (Math.abs(period) - Math.abs(time)) / Math.abs(dissolve);
  return [time, time - period, share > 0 ? share : 0];
}

function freeClock({ travelSeconds }: Frame): Clock {
  const period = travelSeconds < 0 ? -RESTART_AFTER : RESTART_AFTER;
  return clockAt(travelSeconds % period, period, RESTART_TAKES);
}

/** Stars are drawn at each of a loop's two moments, of which the later leads up to the loop's end. */
export function starClock(moment: Frame): Clock {
  if (!looping(moment)) return freeClock(moment);
  const time = moment.travelSeconds - moment.layout.loop * moment.look.speed;
  return [time, time, 0];
}

export function backdropClock(frame: Frame): Clock {
  if (!looping(frame)) return freeClock(frame);
  const { layout, look, seconds, scrollTravelled } = frame;
  const period = layout.loop * look.speed;
  const turned = fract(seconds / layout.loop);
  const [time, restarted, share] = clockAt(turned * period, period, LOOP_DISSOLVE * period);
  return [time + scrollTravelled, restarted + scrollTravelled, share];
}
