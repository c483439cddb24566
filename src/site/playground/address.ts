import { readLink, writeQuery } from '../../bench/link.js';
import { chosenOptions, openLink } from './model.js';
import type { Playground } from './model.js';

/** Safari throws if the address is replaced as often as a slider moves. */
const SETTLE_MS = 150;

/** Keeps the address and the design the same, whichever of them changes. */
export function followAddress(store: Playground): void {
  let { design: written, moment: writtenMoment, chapter } = store.state;
  let pending: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    if (pending !== undefined) history.replaceState(null, '', pending);
    pending = undefined;
  }

  store.watch(['design', 'moment'], (state) => {
    // What the user typed stays in the address, for them to mend, until the design moves on.
    const same = state.design === written && state.moment === writtenMoment;
    if (same || state.design === state.linked) return;
    [written, writtenMoment] = [state.design, state.moment];
    const moment = written.options.paused ? state.moment : undefined;
    const query = writeQuery({ ...written, options: chosenOptions(state), moment });
    const url = location.pathname + query;
    if (state.chapter !== chapter) {
      chapter = state.chapter;
      flush();
      return history.pushState(null, '', url);
    }
    pending = url;
    clearTimeout(timer);
    timer = setTimeout(flush, SETTLE_MS);
  });

  // A reload or a copy of the address may come straight after an edit, so its end does not wait.
  for (const end of ['change', 'click', 'keyup', 'pointerup']) addEventListener(end, flush);

  // Back and Forward, and also an edit after a "#", which does not reload the page.
  addEventListener('popstate', () => {
    pending = undefined;
    store.update(openLink(readLink(location.href)));
  });
}
