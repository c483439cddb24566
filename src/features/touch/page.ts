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

function controller({ page, options, size, send, signal }: ControllerHost<Message>): Controller {
  let listening: AbortController | undefined;
  onAbort(signal, () => listening?.abort());
  const methods: Methods = {
    setPointer: (at) => send(['standIn', at === null ? at : readPlace('the pointer', at)]),
    ripple(settings = {}) {
      checkNames('the ripple', settings, ['at']);
      const [x, y] = options().center;
      const { width, height } = size();
      send(['ripple', readPlace('at', settings.at ?? [x * width, y * height])]);
    },
  };
  return {
    methods,
    update({ hover, press }, { visible }) {
      const wanted = page && visible && (hover !== 'none' || press === 'ripple');
      if (wanted && !listening) {
        listening = new AbortController();
        listenToPointer(
          page.canvas,
          (at) => send(['pointer', at]),
          (at) => options().press === 'ripple' && send(['ripple', at]),
          listening.signal,
        );
      } else if (listening && !wanted) {
        listening = void listening.abort();
        send(['pointer', null]);
      }
    },
  };
}

export const touchOnPage: Feature = { ...touchOptions, controller };
