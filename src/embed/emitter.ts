import { quote } from '../options/suggest.js';
import { checkChoice } from '../options/validate.js';
import type { Starfield, StarfieldEvents } from './handle.js';

type Name = keyof StarfieldEvents;

export interface Emitter {
  on: Starfield['on'];
  emit<Event extends Name>(event: Event, value: StarfieldEvents[Event]): void;
}

/** An EventTarget underneath, so that a listener which throws cannot stop the others or the loop. */
export function createEmitter(): Emitter {
  const target = new EventTarget();
  const choices: Name[] = ['statechange', 'stats', 'error'];
  return {
    on(event, listener) {
      checkChoice('event', event, choices);
      if (typeof listener !== 'function') {
        throw new TypeError(`listener must be a function; got ${quote(listener)}.`);
      }
      const forward = (fired: Event): void => listener((fired as CustomEvent).detail);
      target.addEventListener(event, forward);
      return () => target.removeEventListener(event, forward);
    },
    emit(event, detail) {
      target.dispatchEvent(new CustomEvent(event, { detail }));
    },
  };
}
