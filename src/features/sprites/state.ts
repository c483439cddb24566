import type { FeatureState, StateHost } from '../../contract/feature.js';
import type { Frame, Layout } from '../../contract/sky.js';
import { Flights } from './flights.js';
import type { Flight } from './flights.js';
import { fieldKey } from './messages.js';
import type { Atlas, Message } from './messages.js';

declare module '../../sky/frame.js' {
  interface Frame {
    atlases?: ReadonlyMap<string, Atlas>;
    flights?: readonly Flight[];
    /** The turns that `spin` and `tumble` have added up to. */
    spun?: number;
    tumbled?: number;
  }
}

/**
 * Counts turns as the rate at the last seek times the frame's time, plus what changes of rate have
 * added since. So a seek gives one picture, and a change of rate makes no sprite jump.
 */
class Turns {
  readonly #rate: number;
  #added = 0;

  constructor(rate: number) {
    this.#rate = rate;
  }

  advance(rate: number, seconds: number): void {
    this.#added += (rate - this.#rate) * seconds;
  }

  at(seconds: number): number {
    return this.#rate * seconds + this.#added;
  }
}

/** A key can hold a long data URL, so it is made once for each layout. */
const fieldKeys = new WeakMap<Layout, string>();

export function fieldAtlas(atlases: Frame['atlases'], layout: Layout): Atlas | undefined {
  const key = fieldKeys.get(layout) ?? fieldKey(layout.sprites, layout.seed);
  fieldKeys.set(layout, key);
  return atlases?.get(key);
}

/** Whether the field's sprites move even at a `speed` of 0. */
export const spritesTurn = ({ layout, look }: Frame): boolean =>
  layout.sprites !== '' && (look.spin > 0 || look.tumble > 0);

export function state(host: StateHost): FeatureState<Message> {
  let atlases = new Map<string, Atlas>();
  const flights = new Flights();
  let hasBurst = false;
  let spun = new Turns(0);
  let tumbled = new Turns(0);

  function restart(): void {
    const { look } = host.stage();
    spun = new Turns(look.spin);
    tumbled = new Turns(look.tumble);
    flights.restart();
  }

  return {
    receive(message, done) {
      if (message.type === 'burst') {
        const atlas = atlases.get(message.atlasKey);
        hasBurst = true;
        if (atlas) flights.add(message, atlas, done);
        else done();
        return;
      }
      atlases = new Map(atlases);
      if (message.type === 'forget') {
        atlases.delete(message.key);
      } else {
        atlases.set(message.key, message.atlas);
        flights.replaceAtlas(message.key, message.atlas);
      }
    },
    advance(elapsed, seconds) {
      if (elapsed === Infinity) return restart();
      const { look } = host.stage();
      spun.advance(look.spin, seconds);
      tumbled.advance(look.tumble, seconds);
      // A paused host still lets eases run.
      if (seconds) flights.advance(elapsed);
    },
    interrupt(paused) {
      if (paused) flights.hold();
      else flights.end();
    },
    addToFrame({ layout, seconds }) {
      if (!atlases.size) return undefined;
      const atlas = fieldAtlas(atlases, layout);
      // `burst` stays between bursts, so that the next finds its shader and texture ready.
      const words = [
        hasBurst && 'burst',
        atlas?.awaited && 'awaited',
        atlas?.takesColors === false && 'own-colors',
      ];
      return {
        atlases,
        flights: flights.list,
        spun: spun.at(seconds),
        tumbled: tumbled.at(seconds),
        variant: words.filter(Boolean).join(' '),
      };
    },
    holdMs(frame) {
      const moves = flights.list.length > 0 || (frame.count.end > 0 && spritesTurn(frame));
      return moves ? 0 : Infinity;
    },
  };
}
