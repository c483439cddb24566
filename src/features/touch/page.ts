import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import { checkNames, checkValue } from '../../contract/options.js';
import type { Point } from '../../contract/options.js';
import { onAbort } from '../../contract/page.js';
import { listenToPointer } from './listen.js';
import type { Message } from './message.js';
import { touchOptions } from './options.js';

interface Methods {
  /** Stands in for the pointer, in CSS pixels from the canvas's top left. `null` gives it back. */
  setPointer(at: Point | null): void;
  /** Sends a wave outward through the stars, from `at` in CSS pixels or else from `center`. */
  ripple(settings?: { at?: Point }): void;
}

declare module '../../engine/controller.js' {
  interface FeatureMethods extends Methods {}
}

/** Throws unless it is a place. Gives a copy, since callers reuse arrays. */
function readPlace(name: string, at: Point): Point {
  checkValue(name, { kind: 'point', default: at, min: -1e6, max: 1e6 }, at);
  return [...at];
}

function controller({
  page,
  options,
  optionsInUse,
  size,
  send,
  signal,
}: ControllerHost<Message>): Controller {
  let listening: AbortController | undefined;
  onAbort(signal, () => listening?.abort());
  const methods: Methods = {
    setPointer: (at) =>
      send({ type: 'standIn', at: at === null ? at : readPlace('the pointer', at) }),
    ripple(settings = {}) {
      checkNames('the ripple', settings, ['at']);
      const [x, y] = options().center;
      const { width, height } = size();
      send({ type: 'ripple', at: readPlace('at', settings.at ?? [x * width, y * height]) });
    },
  };
  return {
    methods,
    update(_, { visible }) {
      const used = optionsInUse().some(
        ({ hover, press }) => hover !== 'none' || press === 'ripple',
      );
      const wanted = page && visible && used;
      if (wanted && !listening) {
        listening = new AbortController();
        listenToPointer(
          page.canvas,
          (at) => send({ type: 'pointer', at }),
          (at) => {
            if (options().press === 'ripple') send({ type: 'ripple', at });
          },
          listening.signal,
        );
      } else if (listening && !wanted) {
        listening.abort();
        listening = undefined;
        send({ type: 'pointer', at: null });
      }
    },
  };
}

export const touchOnPage: Feature = { ...touchOptions, controller };
