import type { Feature, FeatureState } from '../../contract/feature.js';
import type { Frame } from '../../contract/sky.js';
import { groundPass } from './ground-pass.js';
import { linesPass } from './lines-pass.js';
import type { Content, Message } from './messages.js';
import { catalogOptions } from './options.js';
import { starsPass } from './stars-pass.js';
import { hasWorld, sightOf } from './viewer.js';
import type { Sight } from './viewer.js';

declare module '../../sky/frame.js' {
  interface Frame extends Content {}
}

/**
 * The far sky's x, y and z in the world. Its y is the north galactic pole, at 192.859°, +27.128°,
 * and its -z is the galactic centre, at 266.405°, -28.936°.
 */
const GALACTIC_AXES = [-0.4448, -0.747, 0.4941, 0.1981, 0.456, 0.8677, -0.8734, 0.4838, -0.0549];

function holdMs(frame: Frame): number {
  const { ownStars, look, count, eye } = frame;
  if (!ownStars || !hasWorld(frame)) return Infinity;
  // The engine follows the pointer and the scrolling only for invented stars.
  const followsInput = !count.end && (look.pointer || look.scrollTravel);
  const cameraMoves = !eye && (look.speed || followsInput);
  const hasParallax = ownStars.positions ?? ownStars.parsecs;
  return (cameraMoves && hasParallax) || look.twinkle ? 0 : Infinity;
}

function state(): FeatureState<Message, Sight | undefined> {
  const content: Content = {};
  let version = 0;
  let watched = false;

  return {
    receive(message) {
      if (message === 'watch') {
        watched = true;
      } else {
        Object.assign(content, message);
        version++;
      }
    },
    addToFrame({ options }) {
      const isRealSky =
        options.preset === 'planetarium' || options.zenith !== 'none' || content.ownStars?.ra;
      if (!isRealSky && !version) return undefined;
      const galacticAxes = isRealSky ? GALACTIC_AXES : undefined;
      return { ...content, galacticAxes, variant: `catalog${version}` };
    },
    news: (frame) => (watched && frame.view.width && hasWorld(frame) ? sightOf(frame) : undefined),
    holdMs,
  };
}

export const catalogInEngine: Feature = {
  ...catalogOptions,
  state,
  passes: { body: linesPass, quads: starsPass, mask: groundPass },
};
