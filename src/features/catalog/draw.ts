import type { Feature, FeatureState } from '../../contract/feature.js';
import { guardedBox } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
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
    addToFrame(frame) {
      if (!frame.underneath) latest = frame;
      // Later, because another feature may yet add a camera to this frame.
      if (watchers[0]) queueMicrotask(report);
      const { preset, zenith } = frame.options;
      const real = preset === 'planetarium' || zenith !== 'none' || added.ownStars?.ra;
      return {
        ...added,
        variant: version ? `catalog${version}` : '',
        galacticAxes: real ? GALACTIC_AXES : undefined,
      };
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
