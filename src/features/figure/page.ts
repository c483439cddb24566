import { onAbort } from '../../embed/styles.js';
import type { Controller, ControllerHost } from '../../engine/controller.js';
import type { Feature } from '../feature.js';
import { loadImage, nameImage, readUrl } from '../shared/pictures.js';
import { followElement } from './follow.js';
import type { Message } from './message.js';
import { figureOptions } from './options.js';
import { fontOf, trace, traceText } from './trace.js';

/** An image may arrive at any time, so with no ease given the stars take this long to gather into it. */
const ARRIVAL_SECONDS = 1.5;

const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();

function controller(host: ControllerHost<Message>): Controller {
  const { page } = host;
  const fonts = globalThis.document?.fonts;
  let [figure, font, reported] = ['', '', ''];
  let current: AbortController | undefined;
  let loading: Promise<void> | undefined;
  let seen = false;
  let measure: (() => void) | undefined;

  /** Traces the figure anew. Whatever an earlier call has yet to send is dropped. */
  function start(): void {
    current?.abort();
    const { signal } = (current = new AbortController());
    const send = (message: Message): unknown => signal.aborted || host.send(message);
    function fail({ message }: Error): void {
      send([null]);
      if (!signal.aborted && message !== reported) host.fail((reported = message));
    }

    async function show(): Promise<void> {
      const url = readUrl(figure);
      const selector = /^\s*element\((.*)\)\s*$/is.exec(figure)?.[1];
      if (url) {
        const image = await loadImage(url, signal);
        const { width, height } = image;
        const bitmap = trace(nameImage(url), width, height, (context) =>
          context.drawImage(image, 0, 0, width, height),
        );
        send([bitmap, undefined, page && ARRIVAL_SECONDS]);
      } else if (selector) {
        const name = `The figure ${figure}`;
        if (!page) throw new Error(`${name} needs a page.`);
        measure = followElement(name, unquote(selector), page, send, fail, signal, () => seen);
      } else {
        const text = unquote(figure);
        const inherited = page?.target.isConnected
          ? fontOf(getComputedStyle(page.target))
          : 'sans-serif';
        send([text ? traceText(text, font || inherited) : null]);
      }
    }
    (loading = show()).catch(fail);
  }

  onAbort(host.signal, () => current?.abort());
  fonts?.addEventListener('loadingdone', () => figure && !readUrl(figure) && start(), {
    signal: host.signal,
  });
  return {
    update(options, { visible }) {
      seen = visible || options.preserveDrawingBuffer;
      if (options.figure === figure && options.figureFont === font) return measure?.();
      [figure, font, reported] = [options.figure, options.figureFont, ''];
      start();
    },
    async ready() {
      await (figure && fonts?.ready);
      return loading;
    },
  };
}

export const figureOnPage: Feature = { ...figureOptions, controller };
