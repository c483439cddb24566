import type { FeatureState } from '../../engine/feature-state.js';
import type { Frame } from '../../sky/frame.js';
import { guardedBox } from '../../sky/geometry.js';
import type { Feature } from '../feature.js';
import { groundPass } from './ground-pass.js';
import { linesPass } from './lines-pass.js';
import type { Sight } from './locate.js';
import type { Message } from './messages.js';
import { catalogOptions } from './options.js';
import { starsPass } from './stars-pass.js';
import { viewerOf } from './viewer.js';

declare module '../../sky/frame.js' {
  interface Frame extends Pick<Message, 'ownStars' | 'arcs'> {}
}

/**
 * The far sky's x, y and z in the world. Its y is the north galactic pole, at 192.859°, +27.128°,
 * and its -z is the galactic centre, at 266.405°, -28.936°.
 */
const GALACTIC_AXES = [-0.4448, -0.747, 0.4941, 0.1981, 0.456, 0.8677, -0.8734, 0.4838, -0.0549];

function sightOf(frame?: Frame): Sight | undefined {
  if (frame?.layout.motion !== 'free') return undefined;
  const { view } = frame;
  const viewer = viewerOf(frame);
  const [, , width, height] = guardedBox(view);
  return {
    ...viewer,
    scale: [(viewer.scale[0] * view.width) / width, (viewer.scale[1] * view.height) / height],
    exposure: viewer.exposure * frame.look.brightness,
    width: view.width / view.pixelRatio,
    height: view.height / view.pixelRatio,
  };
}

function state(): FeatureState<Message> {
  const added: Message = {};
  let version = 0;
  let latest: Frame | undefined;
  let reported = '';
  const watchers: ((sight?: Sight) => void)[] = [];

  function report(): void {
    const sight = sightOf(latest);
    if (watchers[0] && reported !== (reported = JSON.stringify(sight))) watchers.shift()?.(sight);
  }

  return {
    receive({ link, watch, ...content }, reply) {
      if (link) link.sight = () => sightOf(latest);
      else if (watch) watchers.push(reply);
      else {
        Object.assign(added, content);
        version++;
      }
    },
    apply(frame) {
      latest = frame;
      // Later, because another feature may yet add a camera to this frame.
      if (watchers[0]) queueMicrotask(report);
      if (version) Object.assign(frame, added).variant += `catalog${version} `;
      const { preset, zenith } = frame.options;
      if (preset === 'planetarium' || zenith !== 'none' || added.ownStars?.ra) {
        frame.galacticAxes = GALACTIC_AXES;
      }
    },
    holdMs(frame) {
      const { ownStars, look, count, eye } = frame;
      if (!ownStars || frame.layout.motion !== 'free') return Infinity;
      // The engine follows the pointer and the scrolling only for invented stars.
      const moves = look.speed || (!count.end && (look.pointer || look.scrollTravel));
      return (moves && !eye && (ownStars.positions ?? ownStars.parsecs)) || look.twinkle
        ? 0
        : Infinity;
    },
  };
}

export const catalogInEngine: Feature = {
  ...catalogOptions,
  state,
  passes: { body: linesPass, quads: starsPass, mask: groundPass },
};
