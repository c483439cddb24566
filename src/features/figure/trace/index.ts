// Turns a figure's text, image or element into a bitmap, and keeps that up to date.
import { followElement } from './element/follow.js';
import { followImage } from './image.js';
import type { Refresh, TraceJob } from './job.js';
import { poll } from './poll.js';
import type { Source } from './source.js';
import { followText } from './text.js';

export type { Trace, TraceJob } from './job.js';

export interface Tracer {
  /** Resolves when the figure has been traced with its fonts and images, and rejects if it fails. */
  ready: Promise<void>;
  /** Looks at once for a change, such as after a resize. */
  check(): void;
}

function follow(source: Source, job: TraceJob, check: () => void): Refresh {
  switch (source.kind) {
    case 'none':
      return async () => job.onTrace({ bitmap: null, change: 'new' });
    case 'text':
      return followText(source.text, job);
    case 'image':
      return followImage(source.url, job);
    case 'element':
      return followElement(source.selector, job, check);
  }
}

/** Traces a figure now and, until the signal aborts, whenever its fonts, words or place change. */
export function traceFigure(source: Source, job: TraceJob): Tracer {
  const { signal } = job;
  const canChange = source.kind === 'text' || source.kind === 'element';
  let reported: string | undefined;

  const onTrace: TraceJob['onTrace'] = (trace) => {
    reported = undefined;
    if (!signal.aborted) job.onTrace(trace);
  };
  const refresh = follow(source, { ...job, onTrace }, check);

  function report(error: Error): void {
    if (signal.aborted || error.message === reported) return;
    reported = error.message;
    job.onError(error);
  }

  function check(): void {
    if (canChange && !signal.aborted && job.isSeen()) refresh().catch(report);
  }

  const ready = refresh();
  ready.catch(report);
  if (canChange) poll(check, signal);
  return { ready, check };
}
