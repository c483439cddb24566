import type { Gesture } from './state.js';

const PAUSE_MS = 700;

/**
 * Groups input that has no clear end, such as a wheel's, into steps to undo. The function that it
 * returns gives the same gesture for each event until there is a pause.
 */
export function gesturesByPause(): (event: Event) => Gesture {
  let gesture = {};
  let last = -Infinity;
  return ({ timeStamp }) => {
    if (timeStamp - last > PAUSE_MS) gesture = {};
    last = timeStamp;
    return gesture;
  };
}
