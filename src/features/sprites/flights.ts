// The bursts that are in the air.
import type { Atlas, Burst } from './messages.js';

/** A burst waits this long for its first picture, and then goes without. */
const LONGEST_WAIT_SECONDS = 2;

export interface Flight {
  burst: Burst;
  /** It has its own hold on the atlas, since a paused burst outlasts the page's. */
  atlas: Atlas;
  /** The bursts that came before it since the last seek, which makes it unlike them. */
  serial: number;
  /** Bursts with the same atlas and the same `likeness` can be drawn together. */
  likeness: string;
  age: number;
  waited: number;
  /** Settles the caller's promise. A second call does nothing. */
  done(): void;
}

function aged(flight: Flight, elapsed: number): Flight {
  const patience = flight.atlas.awaited ? LONGEST_WAIT_SECONDS - flight.waited : 0;
  const wait = Math.min(elapsed, patience);
  return { ...flight, waited: flight.waited + wait, age: flight.age + elapsed - wait };
}

const isAlive = ({ age, burst }: Flight): boolean => age < burst.seconds;
const isLaunched = ({ age }: Flight): boolean => age > 0;

export class Flights {
  /** From the oldest to the latest. It is a new list whenever anything in it changes. */
  list: readonly Flight[] = [];
  #serial = 0;

  add(burst: Burst, atlas: Atlas, done: () => void): void {
    const likeness = `${burst.count} ${burst.colors}`;
    const flight = { burst, atlas, serial: this.#serial, likeness, age: 0, waited: 0, done };
    this.#serial++;
    this.#keep([...this.list, flight], isAlive);
  }

  replaceAtlas(key: string, atlas: Atlas): void {
    this.list = this.list.map((flight) =>
      flight.burst.atlasKey === key ? { ...flight, atlas } : flight,
    );
  }

  advance(elapsed: number): void {
    if (!this.list.length) return;
    const older = this.list.map((flight) => aged(flight, elapsed));
    this.#keep(older, isAlive);
  }

  /** Keeps those that have left the ground where they are. No promise waits for time that stands still. */
  hold(): void {
    for (const flight of this.list) flight.done();
    if (!this.list.every(isLaunched)) this.#keep(this.list, isLaunched);
  }

  end(): void {
    if (this.list.length) this.#keep(this.list, () => false);
  }

  /** After this, the same bursts have the same pieces as they would in a new sky. */
  restart(): void {
    this.end();
    this.#serial = 0;
  }

  #keep(flights: readonly Flight[], stays: (flight: Flight) => boolean): void {
    this.list = flights.filter(stays);
    for (const flight of flights) {
      if (!stays(flight)) flight.done();
    }
  }
}
