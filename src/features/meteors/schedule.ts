import { fractionsOf, hash, skySize } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';

/** At most one starts in each of these, which keeps under three flashes a second. */
const SLOT_SECONDS = 0.5;
const LIFE_SECONDS = 0.95;

export interface Meteor {
  /** In CSS pixels from the top left. */
  head: number[];
  toTail: number[];
  light: number;
}

/** The shooting stars that are alight, or will be within `soon` seconds. */
export function meteorsAt(
  { view, layout, look, seconds, reducedMotion }: Frame,
  soon = 0,
): Meteor[] {
  const meteors: Meteor[] = [];
  if (!look.meteors || reducedMotion) return meteors;
  const slotsInLoop = Math.floor(layout.loop / SLOT_SECONDS);
  const slotSeconds = layout.loop / slotsInLoop || SLOT_SECONDS;
  const [width, height] = skySize(view);
  for (
    let slot = Math.ceil((seconds - LIFE_SECONDS) / slotSeconds);
    slot * slotSeconds <= seconds + soon;
    slot++
  ) {
    const number = slotsInLoop ? slot - slotsInLoop * Math.floor(slot / slotsInLoop) : slot;
    const [chance, x, y, slant, size] = fractionsOf(hash(layout.seed) + number, 5);
    if (chance >= (look.meteors * slotSeconds) / 60) continue;
    const age = (seconds - slot * slotSeconds) / LIFE_SECONDS;
    // They fall towards the middle of the sky, so that the whole path shows.
    const angle = Math.PI / 2 + Math.sign(x - 0.5) * (0.5 + 0.75 * slant);
    const run = [Math.cos(angle), Math.sin(angle)].map(
      (part) => part * Math.sqrt(width * height) * (0.3 + 0.3 * size),
    );
    meteors.push({
      head: [x * width + age * run[0], 0.55 * y * height + age * run[1]],
      toTail: run.map((part) => -part * 0.55 * Math.sqrt(Math.max(age, 0))),
      light: (0.6 + size) * Math.sin(Math.PI * age ** 1.3) ** 2,
    });
  }
  return meteors;
}
