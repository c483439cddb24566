import type { FeatureState, StateHost } from '../../engine/feature-state.js';
import { MAX_BURSTS } from './messages.js';
import type { Atlas, Burst, Message } from './messages.js';

interface Flight extends Burst {
  age: number;
  /** How many bursts there have been, which makes this one unlike the rest. */
  serial: number;
  done(): void;
}

declare module '../../sky/frame.js' {
  interface Frame {
    /** By the text of their lists. */
    atlases?: ReadonlyMap<string, Atlas>;
    flights?: readonly Flight[];
    /** The turns that `spin` and `tumble` have added up to. */
    spun?: number;
    tumbled?: number;
  }
}

export function state(host: StateHost): FeatureState<Message> {
  let atlases = new Map<string, Atlas>();
  let flights: Flight[] = [];
  let serial = 0;
  // Turns are the rates at the last seek times the frame's time, plus what changes of rate have
  // added since. So a seek gives one picture, and a change of rate makes no sprite jump.
  const ratesNow = (): number[] => [host.stage().look.spin, host.stage().look.tumble];
  let rates = ratesNow();
  let added = [0, 0];

  function fly(elapsed: number): void {
    if (!flights.length) return;
    const aged = flights.map((flight) => ({ ...flight, age: flight.age + elapsed }));
    flights = aged.filter(({ age, seconds }) => age < seconds).slice(-MAX_BURSTS);
    for (const flight of aged) if (!flights.includes(flight)) flight.done();
  }

  return {
    receive(message, done) {
      if ('count' in message) {
        flights = [...flights, { ...message, age: 0, serial: ++serial, done }];
        return fly(0);
      }
      atlases = new Map(atlases);
      if (message.atlas) atlases.set(message.key, message.atlas);
      else atlases.delete(message.key);
    },
    advance(elapsed, seconds) {
      fly(elapsed);
      if (elapsed === Infinity) [rates, added] = [ratesNow(), [0, 0]];
      else added = ratesNow().map((rate, at) => added[at] + (rate - rates[at]) * seconds);
    },
    interrupt: () => fly(Infinity),
    addToFrame({ seconds }) {
      if (!atlases.size) return undefined;
      return {
        atlases,
        flights,
        spun: rates[0] * seconds + added[0],
        tumbled: rates[1] * seconds + added[1],
        // The word stays between bursts, so that the next finds its shader and texture ready.
        variant: serial ? 'burst' : '',
      };
    },
    holdMs: ({ layout, look, count }) =>
      flights.length || (layout.sprites && count.end && (look.spin || look.tumble)) ? 0 : Infinity,
  };
}
