import { byId, copyText, make, onPress, setText } from '../dom.js';
import { listNames } from '../files.js';
import { localFilesOf } from '../pictures.js';
import { linkOf } from './address.js';
import type { Playground, State } from './state.js';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

/** How what the link opens will differ from what is on screen. */
function caveatsOf({ design, access, frozen }: State): string[] {
  const caveats: string[] = [];
  const files = localFilesOf(design.options, access);
  if (files.length) {
    caveats.push(
      `A link cannot carry ${listNames(files)}. Send your files with it, to be dropped on the sky.`,
    );
  }
  if (frozen) {
    caveats.push('A link cannot carry a burst, a warp or the pointer’s effect. Save PNG keeps it.');
  }
  if (design.options.shader) {
    caveats.push('Whoever opens the link is shown your shader’s code, and asked before it runs.');
  }
  if (THIS_COMPUTER.includes(location.hostname)) {
    caveats.push('This playground runs on your own computer, so its links open only there.');
  }
  return caveats;
}

export function setUpShareDialog(store: Playground): void {
  const dialog = byId<HTMLDialogElement>('share-dialog');

  function show(state: State): void {
    if (!dialog.open) return;
    setText(byId('link'), linkOf(state));
    byId('link-caveats').replaceChildren(...caveatsOf(state).map((text) => make('p', {}, text)));
  }

  async function copy(): Promise<void> {
    setText(byId('link-copied'), await copyText(byId('link')));
  }

  store.watch(['design', 'moment', 'frozen'], show);
  onPress('share', () => {
    dialog.showModal();
    show(store.state);
    void copy();
  });
  onPress('copy-link', copy);
  byId('send-link').hidden = !('share' in navigator);
  // It rejects when the visitor closes the system's sheet, which is no error.
  onPress('send-link', () => navigator.share({ url: linkOf(store.state) }).catch(() => {}));
}
