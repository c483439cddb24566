// A feature of the playground's own, which keeps a burst, a warp or the pointer's effect through a
// pause. The library ends those, since on a page a pause must leave nothing over the content.
// It names no other feature: an effect is any member of the frame that the pause changed.
import type { Feature, FeatureState, StateHost } from '../../contract/feature.js';
import type { Starfield } from '../../entries/index.js';
import type { Options } from '../../options/table.js';
import type { Frame, Look } from '../../sky/frame.js';

type Member = keyof Frame;

/** The last frame before a pause, and which of its members are to be kept. */
export interface Frozen {
  frame: Frame;
  effects: Member[];
}

/** `freeze` comes just before a pause and `settle` just after. `thaw` ends it all. */
export type FreezeStep = 'freeze' | 'settle' | 'thaw';

/** These follow the design and the canvas, which may have another size by the time it is drawn. */
const NEVER_FROZEN: Member[] = [
  'view',
  'options',
  'layout',
  'look',
  'count',
  'variant',
  'others',
  'detail',
];

const membersOf = (frame: Frame): Member[] =>
  (Object.keys(frame) as Member[]).filter((name) => !NEVER_FROZEN.includes(name));

/** A warp shows only in these. */
const paceOf = ({ look }: Frame): Partial<Look> => ({ speed: look.speed, trail: look.trail });

/** Narrows what is kept to what the pause took away. It gives nothing if that is nothing. */
function lostIn(paused: Frame, { frame }: Frozen): Frozen | undefined {
  const effects = membersOf(frame).filter((name) => frame[name] !== paused[name]);
  const warped = JSON.stringify(paceOf(frame)) !== JSON.stringify(paceOf(paused));
  return effects.length || warped ? { frame, effects } : undefined;
}

/** For an export, which draws a sky of its own. A function keeps the frame out of the options' JSON. */
export const withFrozen = (options: Options, frozen?: Frozen): Options =>
  ({ ...options, frozen: () => frozen }) as Options;

function state(host: StateHost): FeatureState<FreezeStep> {
  let frozen = (host.stage().options as { frozen?: () => Frozen | undefined }).frozen?.();
  /** The latest frame, as the other features made it. */
  let latest: Frame | undefined;
  /** A new look for each frame would make the engine draw again. */
  let looks = new WeakMap<Look, Look>();

  function keptIn(frame: Frame, { frame: before, effects }: Frozen): Partial<Frame> {
    // An export lacks whatever was loaded for the effect alone, such as a burst's pictures.
    const names = membersOf(before).filter((name) => effects.includes(name) || !(name in frame));
    const words = before.variant.split(' ').filter((word) => !frame.variant.includes(word));
    const look = looks.get(frame.look) ?? { ...frame.look, ...paceOf(before) };
    looks.set(frame.look, look);
    const members = Object.fromEntries(names.map((name) => [name, before[name]]));
    return { ...members, look, variant: words.join(' ') };
  }

  return {
    receive(step, reply) {
      if (!latest || step === 'thaw') frozen = undefined;
      else if (step === 'freeze') frozen = { frame: latest, effects: membersOf(latest) };
      else frozen &&= lostIn(latest, frozen);
      looks = new WeakMap();
      reply(frozen);
    },
    addToFrame(frame) {
      if (frame.underneath) return undefined;
      latest = { ...frame };
      return frozen && keptIn(frame, frozen);
    },
  };
}

/** Its name sorts last, so that it sees what every other feature adds to a frame. */
export const freezeFeature: Feature = {
  name: 'view-freeze',
  options: { frozen: { kind: 'custom', default: null, allowed: 'a frame', accepts: () => true } },
  controller: (host) => ({ methods: { freeze: (step: FreezeStep) => host.ask(step) } }),
  state,
};

/** Takes a step, and gives what the sky then keeps. */
export const freezeStep = (sky: Starfield, step: FreezeStep): Promise<Frozen | undefined> =>
  (sky as unknown as { freeze(step: FreezeStep): Promise<Frozen | undefined> }).freeze(step);
