import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import { onAbort } from '../../contract/page.js';
import type { Message } from './message.js';
import { figureOptions } from './options.js';
import { traceFigure } from './trace/index.js';
import type { Tracer } from './trace/index.js';
import { readFigure } from './trace/source.js';

/** An image may arrive at any time, so with no ease given the stars take this long to gather into it. */
const ARRIVAL_SECONDS = 1.5;
/** The time that the stars take to follow a change of an element's words. */
const REWORD_SECONDS = 1.5;

function controller(host: ControllerHost<Message>): Controller {
  const { page } = host;
  let [figure, font] = ['', ''];
  let current: AbortController | undefined;
  let tracer: Tracer | undefined;
  let seen = false;

  /** Traces the figure anew. Whatever an earlier call has yet to send is dropped. */
  function start(): void {
    current?.abort();
    current = new AbortController();
    const source = readFigure(figure);
    const arrival = page && source.kind === 'image' ? ARRIVAL_SECONDS : 0;
    tracer = traceFigure(source, {
      font,
      page,
      signal: current.signal,
      isSeen: () => seen,
      onTrace({ bitmap, box, change }) {
        if (change === 'moved') host.send([undefined, box]);
        else host.send([bitmap, box, change === 'reworded' ? REWORD_SECONDS : arrival]);
      },
      onError({ message }) {
        host.send([null]);
        host.fail(message);
      },
    });
  }

  onAbort(host.signal, () => current?.abort());
  return {
    update(options, { visible }) {
      seen = visible || options.preserveDrawingBuffer;
      if (options.figure === figure && options.figureFont === font) return tracer?.check();
      [figure, font] = [options.figure, options.figureFont];
      start();
    },
    ready: async () => tracer?.ready,
  };
}

export const figureOnPage: Feature = { ...figureOptions, controller };
