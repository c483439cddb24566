import type { Options } from '../src/options/table.js';
import { glPeer, HEIGHT, WIDTH } from './rivals/peer.js';
import type { Peer } from './rivals/peer.js';
import { medianWithInterval } from './rivals/report.js';
import { createContext, starSubject } from '../src/bench/subjects.js';
import type { StarSubject } from '../src/bench/subjects.js';
import { breathe, timeFrame } from '../src/bench/timing.js';
import type { Sample } from '../src/bench/timing.js';

const WARM_UP_ROUNDS = 2;

/** One line of a race's result. `low` and `high` bound its 95% interval, where it has one. */
export interface Figure {
  what: string;
  value: number;
  unit: string;
  low?: number;
  high?: number;
}

/** A design at 1280×720, ready to draw. `setUp` may call the features' methods on `sky.methods`. */
export async function skyPeer(
  options: Options & { count: number },
  setUp?: (subject: StarSubject) => unknown,
): Promise<Peer> {
  const gl = createContext(WIDTH, HEIGHT);
  const subject = starSubject(gl, options);
  await setUp?.(subject);
  await subject.sky.ready();
  while (!subject.prepare()) await breathe();
  // Its sprites vary, so its pixels show that it drew, but not how many.
  return glPeer(gl, subject.draw, 0);
}

export function brightPixels(peer: Peer): number {
  peer.draw();
  return Array.from(peer.pixels()).filter((value, at) => at % 4 === 1 && value > 40).length;
}

const shuffled = <Item>(items: Item[]): Item[] =>
  items
    .map((item) => ({ item, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/**
 * Times one frame of every scene, round after round, so that all meet the same noise.
 * The order changes, or one scene would always pay for collecting another's garbage.
 */
export async function runHeat<Id extends string>(
  peers: Record<Id, Peer>,
  rounds: number,
): Promise<Record<Id, Sample[]>> {
  const entrants = Object.entries<Peer>(peers).map(([id, peer]) => ({
    id,
    peer,
    samples: [] as Sample[],
  }));
  for (const { id, peer } of entrants) {
    if (brightPixels(peer) < 500) throw new Error(`${id} drew nothing, so it cannot be timed.`);
  }
  for (let round = -Math.min(WARM_UP_ROUNDS, rounds); round < rounds; round++) {
    console.info(round < 0 ? 'Warming up' : `Round ${round + 1} of ${rounds}`);
    for (const { peer, samples } of shuffled(entrants)) {
      await breathe();
      const sample = timeFrame(peer.draw, peer.finish);
      if (round >= 0) samples.push(sample);
    }
  }
  for (const { peer } of entrants) peer.release?.();
  return Object.fromEntries(entrants.map(({ id, samples }) => [id, samples])) as Record<
    Id,
    Sample[]
  >;
}

/** The median of a value that each round gives, such as the ratio of two scenes' times. */
export function figureOf(what: string, unit: string, byRound: number[]): Figure {
  const [value, low, high] = medianWithInterval(byRound);
  return { what, value, unit, low, high };
}

/** One scene's time over another's, round by round. */
export const ratioOf = (
  what: string,
  over: Sample[],
  under: Sample[],
  time: 'wallMs' | 'scriptMs' = 'wallMs',
): Figure =>
  figureOf(
    what,
    '×',
    over.map((sample, round) => sample[time] / under[round][time]),
  );
