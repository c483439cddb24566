import type { FeatureState, StateHost } from '../../engine/feature-state.js';
import { easeInOut, mix } from '../../engine/tween.js';
import type { Scene } from '../../sky/scene.js';
import type { Feature } from '../feature.js';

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

/** The jump changes the look on top of any ease that is under way. */
function state({ transition }: StateHost): FeatureState {
  /** The scene to change to at the peak, until then. */
  let to: Scene | undefined;
  let progress = 1;
  let seconds = 1;
  let flashes = true;
  /** From 0 up to 1 at the peak, and back. */
  const heightNow = (): number => Math.min(progress / PEAK, (1 - progress) / (1 - PEAK));

  function advance(elapsed: number): void {
    progress = Math.min(progress + elapsed / seconds, 1);
    if (progress < PEAK || !to) return;
    transition.setScene(to, 0);
    to = undefined;
  }

  return {
    get transitioning() {
      return progress < 1;
    },
    takeScene(scene, change) {
      // An ordinary change during a jump takes the place of the jump's own.
      to = change.jump && change.seconds ? scene : undefined;
      if (!to) return false;
      // A second jump goes on from the height that the first has reached.
      progress = PEAK * heightNow();
      seconds = change.seconds;
      // The flash is in the background, where it would wash out text that the sky keeps clear of.
      flashes = !(scene.options as { avoid?: string }).avoid;
      return true;
    },
    advance,
    // A jump that cannot go on arrives at once, so that it never stands still in its flash.
    interrupt() {
      if (progress === 1) return;
      advance(Infinity);
      transition.advance(Infinity);
    },
    holdMs: () => (progress < 1 ? 0 : Infinity),
    apply(frame) {
      if (progress === 1) return;
      const { look } = frame;
      const height = heightNow();
      const strength = easeInOut(height);
      const background = mix(look.background, to?.look.background ?? look.background, strength);
      const gain = 1 + 3 * strength;
      // Under reduced motion, the stars only fade out and in.
      frame.look = { ...look, background, brightness: look.brightness * (1 - strength) };
      if (frame.reducedMotion) return;
      // What cannot streak fades, and so is not seen to change.
      frame.distantGain = (1 - strength) / gain;
      frame.look = {
        ...look,
        speed: look.speed + (look.speed < 0 ? -1 : 1) * EXTRA_SPEED * height ** 3,
        trail: Math.max(look.trail, PEAK_TRAIL * strength),
        brightness: look.brightness * gain,
        background: mix(background, FLASH, flashes ? height ** 12 : 0),
      };
    },
  };
}

export const jumpInEngine: Feature = { name: 'jump', state };
