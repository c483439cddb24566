import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import { onAbort } from '../../contract/page.js';
import { avoidOptions } from './options.js';
import type { Regions } from './options.js';
import { followRegions } from './regions.js';

function controller({ page, send, signal }: ControllerHost<Regions>): Controller {
  let following: AbortController | undefined;
  let followed: unknown[] = [];
  onAbort(signal, () => following?.abort());
  return {
    update({ avoid, preserveDrawingBuffer }, { visible }) {
      if (!page) return;
      // A field that nobody sees measures nothing. A target may join its document late.
      const watched = visible || preserveDrawingBuffer;
      const wanted = avoid ? [avoid, watched, page.target.getRootNode()] : [];
      if (wanted.length === followed.length && wanted.every((part, at) => part === followed[at]))
        return;
      followed = wanted;
      following?.abort();
      following = new AbortController();
      if (!avoid) send([]);
      else if (watched) followRegions(avoid, page.target, page.canvas, send, following.signal);
    },
  };
}

export const avoidOnPage: Feature = { ...avoidOptions, controller };
