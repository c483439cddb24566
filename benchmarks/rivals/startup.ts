import type { Startup } from './report.js';
import { breathe } from '../../src/bench/timing.js';
import { createStarfield } from '../../src/embed/create.js';

const SHOWING_MS = 3000;

/** Starts a paused sky on a new page of a running browser, and watches the gaps between the page's own tasks. */
export async function measureStartup(count: number): Promise<Startup> {
  // Let the page finish loading, and the last one's contexts be freed.
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const startup = { count, startMs: 0, presentMs: 0 };
  let issuedAt = Infinity;
  let last = performance.now();
  const endStretch = (): void => {
    const phase = issuedAt === Infinity ? 'startMs' : 'presentMs';
    startup[phase] = Math.max(startup[phase], performance.now() - last);
    last = performance.now();
  };

  const field = createStarfield('body', { count, paused: true });
  field.on('stats', (stats) => {
    if (stats.count !== count) return;
    endStretch();
    issuedAt = last;
  });
  while (last < issuedAt + SHOWING_MS) {
    if (field.state !== 'paused') throw new Error(`The sky did not start: it is ${field.state}.`);
    await breathe();
    endStretch();
  }
  field.destroy();
  return startup;
}
