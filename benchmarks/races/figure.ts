import '../../src/entries/parts/register-all.js';
import { figureOf, ratioOf, runHeat, skyPeer } from '../heat.js';
import type { Figure } from '../heat.js';
import { HEIGHT, WIDTH } from '../rivals/peer.js';
import { createContext, releaseContext, starSubject } from '../../src/bench/subjects.js';
import { breathe } from '../../src/bench/timing.js';

const sky = { count: 200_000, figureFont: 'bold serif' };
const figure = 'Andromeda';

/** For each round, the longest task that a change to a new figure takes: tracing it, or preparing it. */
async function longestTasks(rounds: number): Promise<number[]> {
  const gl = createContext(WIDTH, HEIGHT);
  const subject = starSubject(gl, { ...sky, figure });
  while (!subject.prepare()) await breathe();
  const longest = [];
  for (let round = 0; round < rounds; round++) {
    let most = 0;
    async function inTask<Result>(work: () => Result): Promise<Result> {
      await breathe();
      const start = performance.now();
      const result = work();
      most = Math.max(most, performance.now() - start);
      return result;
    }
    await inTask(() =>
      subject.sky.controls.setOptions({ figure: `Messier ${round}` }, { seconds: 0 }),
    );
    while (!(await inTask(subject.prepare)));
    longest.push(most);
  }
  subject.destroy();
  releaseContext(gl);
  return longest;
}

export async function run(rounds: number): Promise<Figure[]> {
  const { plain, formed, underway } = await runHeat(
    {
      plain: await skyPeer(sky),
      formed: await skyPeer({ ...sky, figure }),
      underway: await skyPeer({ ...sky, figure, gather: 0.6 }),
    },
    rounds,
  );
  return [
    ratioOf('A formed figure over the plain frame, at 200,000 stars', formed, plain),
    ratioOf('The same while the stars are on their way', underway, plain),
    figureOf('The longest task for a new figure', ' ms', await longestTasks(rounds)),
  ];
}
