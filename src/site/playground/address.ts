import { readLink } from '../../bench/link.js';
import { linkTo } from '../links.js';
import { chosenOptions } from './design.js';
import { openLink } from './history.js';
import type { Playground, State } from './state.js';

/** Safari throws if the address is replaced as often as a slider moves. */
const SETTLE_MS = 150;

/** The address that opens the playground as it is now. */
export function linkOf(state: State): string {
  const { compare, options } = state.design;
  const moment = options.paused ? state.moment : undefined;
  return linkTo(location.href, { options: chosenOptions(state), compare, moment });
}

/** Keeps the address and the design the same, whichever of them changes. */
export function followAddress(store: Playground): void {
  let { chapter } = store.state;
  let pending: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    if (pending !== undefined) history.replaceState(null, '', pending);
    pending = undefined;
  }

  store.watch(['design', 'moment'], (state) => {
    // What the user typed stays in the address, for them to mend, until the design moves on.
    if (state.design === state.linked) return;
    const startsChapter = state.chapter !== chapter;
    chapter = state.chapter;
    if (startsChapter) {
      flush();
      history.pushState(null, '', linkOf(state));
    } else {
      pending = linkOf(state);
      clearTimeout(timer);
      timer = setTimeout(flush, SETTLE_MS);
    }
  });

  // A reload or a copy of the address may come straight after an edit, so its end does not wait.
  for (const end of ['change', 'click', 'keyup', 'pointerup']) addEventListener(end, flush);

  // Back and Forward, and also an edit after a "#", which does not reload the page.
  addEventListener('popstate', () => {
    pending = undefined;
    store.update(openLink(readLink(location.href)));
  });
}
