export type Timing = 'timer query' | 'read-back';

export interface Sample {
  /** From the first call until the pixels exist. */
  wallMs: number;
  scriptMs: number;
  /** By the GPU's own clock, where it has one that was not disturbed. */
  gpuMs?: number;
}

export interface Summary {
  p50: number;
  p95: number;
  p99: number;
  scriptMs: number;
  frames: number;
  timing: Timing;
}

export interface TimerExtension {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

/** Lets the page paint and take input. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** By nearest rank, so every figure is a frame that happened. */
export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.max(Math.ceil(share * values.length) - 1, 0)];
}

/** Blocks until the GPU has drawn everything. Chrome's `finish` only flushes. */
export function readBack(gl: WebGL2RenderingContext): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** Times one frame. Nothing is presented, so the display's rate plays no part. */
export function timeFrame(draw: () => void, finish: () => void): Sample {
  const start = performance.now();
  draw();
  const issued = performance.now();
  finish();
  return { wallMs: performance.now() - start, scriptMs: issued - start };
}

export async function sampleFrame(
  gl: WebGL2RenderingContext,
  subject: { draw(): void },
  timer: TimerExtension | null,
): Promise<Sample> {
  const query = timer && gl.createQuery();
  if (timer && query) gl.beginQuery(timer.TIME_ELAPSED_EXT, query);
  const sample = timeFrame(subject.draw, () => {
    if (timer && query) gl.endQuery(timer.TIME_ELAPSED_EXT);
    readBack(gl);
  });
  await breathe();
  if (!timer || !query) return sample;

  // WebGL holds a query's result back until a later task.
  const ready = (): boolean => Boolean(gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE));
  for (let tries = 0; tries < 25 && !ready() && !gl.isContextLost(); tries++) await breathe();
  if (ready() && !gl.getParameter(timer.GPU_DISJOINT_EXT)) {
    sample.gpuMs = (gl.getQueryParameter(query, gl.QUERY_RESULT) as number) / 1e6;
  }
  gl.deleteQuery(query);
  return sample;
}

/** About the most that a read-back adds to a frame on a GPU. */
const READ_BACK_MS = 3;

export function summarize(samples: readonly Sample[]): Summary {
  const walls = samples.map((sample) => sample.wallMs);
  const timed = samples.flatMap(({ gpuMs, scriptMs }) => (gpuMs ? Math.max(gpuMs, scriptMs) : []));
  // Some drivers' timers miss part of the work. Believe one only if the wall clock bears it out.
  const believed =
    timed.length > 0.8 * samples.length &&
    percentile(walls, 0.5) < 1.3 * percentile(timed, 0.5) + READ_BACK_MS;
  const times = believed ? timed : walls;
  return {
    p50: percentile(times, 0.5),
    p95: percentile(times, 0.95),
    p99: percentile(times, 0.99),
    // A mean, because browsers round each reading to 0.1 ms or worse.
    scriptMs: samples.reduce((total, sample) => total + sample.scriptMs, 0) / samples.length,
    frames: times.length,
    timing: believed ? 'timer query' : 'read-back',
  };
}
