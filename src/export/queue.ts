import { unlessAborted } from './waiting.js';

let lastJob: Promise<unknown> = Promise.resolve();

/**
 * Runs exports one at a time. Each needs a WebGL context, and a browser that runs out of those
 * takes the oldest, which may be a live field's.
 */
export async function enqueue<Result>(
  job: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const earlier = lastJob;
  const result = unlessAborted(earlier, signal).then(job);
  // A job that is aborted while it waits ends early, so the next must wait for both. The results
  // are dropped, or the queue would keep the last file in memory.
  lastJob = Promise.allSettled([earlier, result]).then(() => {});
  return result;
}
