import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import { onAbort } from '../../contract/page.js';
import { followText } from './follow.js';
import type { Avoided } from './message.js';
import { avoidOptions } from './options.js';

function controller({ page, send, signal }: ControllerHost<Avoided | undefined>): Controller {
  let following: AbortController | undefined;
  let last: { avoid: string; isSeen?: boolean; root?: Node } = { avoid: '' };
  onAbort(signal, () => following?.abort());
  return {
    update({ avoid, preserveDrawingBuffer }, { visible }) {
      if (!page || (!avoid && !last.avoid)) return;
      // A field that nobody sees measures nothing. A target may join its document late.
      const isSeen = visible || preserveDrawingBuffer;
      const root = page.target.getRootNode();
      if (avoid === last.avoid && isSeen === last.isSeen && root === last.root) return;
      last = { avoid, isSeen, root };
      following?.abort();
      following = new AbortController();
      if (!avoid) send(undefined);
      else if (isSeen) followText(avoid, page, send, following.signal);
    },
  };
}

export const avoidOnPage: Feature = { ...avoidOptions, controller };
