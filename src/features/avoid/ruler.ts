import type { Ruler } from './regions.js';

/** An opacity counts once it has held for this long. */
const STEADY_MS = 150;

/** The boxes that have been measured at one moment, which all fields share. */
let shared = { moment: {} as unknown, boxes: new WeakMap<Element, DOMRect>() };
const opacities = new WeakMap<Element, { value: number; changedAt: number }>();

export interface FrameRuler extends Ruler {
  /** Whether anything that it has measured is fading, and so must be measured again. */
  sawFade: boolean;
}

/** `moment` is the same for all that measure in one frame, and is left out between frames. */
export function createRuler(moment: unknown = {}): FrameRuler {
  if (shared.moment !== moment) shared = { moment, boxes: new WeakMap() };
  const { boxes } = shared;
  const now = performance.now();
  const ruler: FrameRuler = {
    sawFade: false,
    boxOf(element) {
      const box = boxes.get(element) ?? element.getBoundingClientRect();
      boxes.set(element, box);
      return box;
    },
    // Faint text needs a very dark sky, which would pulse behind every heading that fades in.
    // So text counts as opaque for as long as it is fading.
    opacityOf(element, style) {
      const value = Number(style.opacity);
      const last = opacities.get(element) ?? { value, changedAt: -Infinity };
      const changedAt = last.value === value ? last.changedAt : now;
      opacities.set(element, { value, changedAt });
      const isFading = value < 1 && now - changedAt < STEADY_MS;
      ruler.sawFade ||= isFading;
      return isFading ? 1 : value;
    },
  };
  return ruler;
}
