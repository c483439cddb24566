import { offered } from '../../contract/feature.js';
import type { Feature, FeatureState } from '../../contract/feature.js';
import { easeInOut, mix } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';

declare module '../../engine/protocol.js' {
  interface Change {
    jump?: boolean;
  }
}

/** The share of the time at which the jump is fastest and brightest, and the sky is swapped. */
const PEAK = 0.6;
const EXTRA_SPEED = 16;
const PEAK_TRAIL = 3;
/** Premultiplied, like a background. */
const FLASH = [0.62, 0.76, 1, 1];

interface Jump {
  /** From 0 to 1. */
  progress: number;
  seconds: number;
  /** The background of the sky that it is heading for, until the peak. */
  background?: readonly number[];
  flashes: boolean;
}

/** From 0 up to 1 at the peak, and back. */
const heightOf = ({ progress }: Jump): number =>
  Math.min(progress / PEAK, (1 - progress) / (1 - PEAK));

/** The jump changes the look on top of any ease that is under way. */
function jumping({ look, reducedMotion }: Frame, jump: Jump): Partial<Frame> {
  const height = heightOf(jump);
  const strength = easeInOut(height);
  const background = mix(look.background, jump.background ?? look.background, strength);
  // Under reduced motion, the stars only fade out and in.
  if (reducedMotion) {
    return { look: { ...look, background, brightness: look.brightness * (1 - strength) } };
  }
  const gain = 1 + 3 * strength;
  return {
    // What cannot streak fades, and so is not seen to change.
    distantGain: (1 - strength) / gain,
    look: {
      ...look,
      speed: look.speed + (look.speed < 0 ? -1 : 1) * EXTRA_SPEED * height ** 3,
      trail: Math.max(look.trail, PEAK_TRAIL * strength),
      brightness: look.brightness * gain,
      background: mix(background, FLASH, jump.flashes ? height ** 12 : 0),
    },
  };
}

function state(): FeatureState {
  let jump: Jump | undefined;

  function advance(elapsed: number): void {
    if (!jump) return;
    jump.progress += elapsed / jump.seconds;
    if (jump.progress >= PEAK) jump.background = undefined;
    if (jump.progress >= 1) jump = undefined;
  }

  return {
    get transitioning() {
      return jump !== undefined;
    },
    sceneChanged({ options, look }, change) {
      // An ordinary change during a jump takes the place of the jump's own.
      if (jump) jump.background = undefined;
      if (!change.jump || !change.seconds) return undefined;
      jump = {
        // A second jump goes on from the height that the first has reached.
        progress: jump ? PEAK * heightOf(jump) : 0,
        seconds: change.seconds,
        background: look.background,
        // The flash is in the background, where it would wash out text that the sky keeps clear of.
        flashes: !offered('guardsText').some((guards) => guards(options)),
      };
      return { seconds: 0, delay: (PEAK - jump.progress) * jump.seconds };
    },
    advance,
    // A jump that cannot go on arrives at once, so that it never stands still in its flash.
    interrupt: () => advance(Infinity),
    holdMs: () => (jump ? 0 : Infinity),
    addToFrame: (frame) => jump && jumping(frame, jump),
  };
}

export const jumpInEngine: Feature = { name: 'jump', state };
