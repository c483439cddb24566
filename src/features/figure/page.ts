import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import type { ResolvedOptions } from '../../contract/options.js';
import { onAbort } from '../../contract/page.js';
import { loadFigure } from './load.js';
import type { Loaded } from './load.js';
import { keyOf } from './message.js';
import type { Message, News } from './message.js';
import { figureOptions } from './options.js';
import { starryMarker } from './starry.js';
import type { Tracer } from './trace/index.js';

/** On a page, the stars take this long to form a file that has arrived, or an element's new words. */
const UNASKED_SECONDS = 1.5;

/** A figure that the options or a keyframe name. */
interface Held {
  life: AbortController;
  tracer?: Tracer;
  element?: Element;
}

function controller(host: ControllerHost<Message>): Controller<News> {
  const { page, signal } = host;
  const held = new Map<string, Held>();
  let inUse: readonly ResolvedOptions[] = [];
  let seen = false;
  let standing: string[] = [];
  let markStarry: ((elements: Element[]) => void) | undefined;

  function showStarry(): void {
    const elements = standing.flatMap((key) => held.get(key)?.element ?? []);
    if (page && elements.length) markStarry ??= starryMarker(page.target, signal);
    markStarry?.(elements);
  }

  function hold(key: string, { figure, figureFont }: ResolvedOptions): void {
    const entry: Held = { life: new AbortController() };
    held.set(key, entry);
    function onLoad({ form, box, element, change }: Loaded): void {
      entry.element = element ?? entry.element;
      const seconds = page && (change === 'arrived' || change === 'reworded') ? UNASKED_SECONDS : 0;
      if (change === 'moved') host.send({ type: 'move', key, box });
      else host.send({ type: 'form', key, form, box, seconds });
      showStarry();
    }
    entry.tracer = loadFigure(figure, {
      font: figureFont,
      page,
      signal: entry.life.signal,
      isSeen: () => seen,
      onLoad,
      onError({ message }) {
        host.send({ type: 'form', key, seconds: 0 });
        host.fail(message);
      },
    });
  }

  /** Every keyframe's figure is loaded ahead and kept, so that scrubbing never waits. */
  function holdOnly(list: readonly ResolvedOptions[]): void {
    const wanted = new Map(list.map((options) => [keyOf(options), options]));
    for (const [key, { life }] of held) {
      if (wanted.has(key)) continue;
      life.abort();
      held.delete(key);
      host.send({ type: 'forget', key });
    }
    for (const [key, options] of wanted) if (key && !held.has(key)) hold(key, options);
  }

  onAbort(signal, () => held.forEach(({ life }) => life.abort()));
  return {
    update(options, { visible }) {
      seen = visible || options.preserveDrawingBuffer;
      held.get(keyOf(options))?.tracer?.check();
      if (inUse === host.optionsInUse()) return;
      inUse = host.optionsInUse();
      holdOnly(inUse);
    },
    receive(keys = []) {
      standing = keys;
      showStarry();
    },
    ready: () => Promise.all([...held.values()].map(({ tracer }) => tracer?.ready)),
  };
}

export const figureOnPage: Feature = { ...figureOptions, controller };
