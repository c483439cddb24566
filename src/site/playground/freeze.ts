// A feature of the playground's own, which keeps a warp or the pointer's effect through a pause, and
// hands those and any burst to an export. The library ends the first two, and an export has none.
import type { Feature, FeatureState, StateHost } from '../../contract/feature.js';
import type { Starfield } from '../../entries/index.js';
import type { Options } from '../../options/table.js';
import type { Frame, Look } from '../../sky/frame.js';

/** What a picture has that follows from neither the design nor the moment. */
export interface Frozen {
  /** Bursts, the pointer's pushes and ripples, and its pull on a black hole. */
  effects: Pick<Frame, 'flights' | 'forces' | 'holePull'>;
  /** A warp shows only in these. */
  pace: Pick<Look, 'speed' | 'trail'>;
  /** It names the shaders that the effects need. */
  variant: string;
}

/** `freeze` comes just before a pause, and `thaw` undoes it. `read` changes nothing. */
export type FreezeStep = 'freeze' | 'thaw' | 'read';

const frozenOf = ({ flights, forces, holePull, look, variant }: Frame): Frozen => ({
  effects: { flights, forces, holePull },
  pace: { speed: look.speed, trail: look.trail },
  variant,
});

/** Whether a link, which opens on the design's own pace and with no effects, would differ. */
function showsEffect({ effects, pace }: Frozen, own: Frozen): boolean {
  const warped = pace.speed !== own.pace.speed || pace.trail !== own.pace.trail;
  return warped || Boolean(effects.flights?.length || effects.forces || effects.holePull);
}

/** For an export, which draws a sky of its own. A function keeps pictures out of the options' JSON. */
export const withFrozen = (options: Options, frozen?: Frozen): Options =>
  ({ ...options, frozen: () => frozen }) as Options;

/** Only a frame tells of the effects, so unlike a feature of the library's, this one notes each frame. */
function state(host: StateHost): FeatureState<FreezeStep> {
  let frozen = (host.stage().options as { frozen?: () => Frozen | undefined }).frozen?.();
  /** Of the latest frame, as the other features made it. */
  let own: Frozen | undefined;
  /** A new look for each frame would make the engine draw again. */
  let looks = new WeakMap<Look, Look>();

  function keptIn(frame: Frame, { effects, pace, variant }: Frozen): Partial<Frame> {
    const missingWords = variant.split(' ').filter((word) => !frame.variant.includes(word));
    const look = looks.get(frame.look) ?? { ...frame.look, ...pace };
    looks.set(frame.look, look);
    return { ...effects, look, variant: missingWords.join(' ') };
  }

  return {
    receive(step, reply) {
      if (step !== 'read') {
        frozen = step === 'freeze' ? own : undefined;
        looks = new WeakMap();
      }
      const shown = frozen ?? own;
      reply(shown && own && showsEffect(shown, own) ? shown : undefined);
    },
    addToFrame(frame) {
      if (frame.underneath) return undefined;
      own = frozenOf(frame);
      return frozen && keptIn(frame, frozen);
    },
  };
}

/** Its name sorts last, so that it sees what every other feature adds to a frame. */
export const freezeFeature: Feature = {
  name: 'view-freeze',
  options: {
    frozen: { kind: 'custom', default: null, allowed: 'a function', accepts: () => true },
  },
  controller: (host) => ({ methods: { freeze: (step: FreezeStep) => host.ask(step) } }),
  state,
};

/** Takes a step, and gives the effects that the picture then has, if any. */
export const freezeStep = (sky: Starfield, step: FreezeStep): Promise<Frozen | undefined> =>
  (sky as unknown as { freeze(step: FreezeStep): Promise<Frozen | undefined> }).freeze(step);
