import { writeQuery } from '../../bench/link.js';
import { tracesElement } from '../../bench/settings.js';
import { messageOf } from '../../options/suggest.js';
import type { Options } from '../../options/table.js';
import { byId, copyText, download, make, onPress, setEnabled, setText } from '../dom.js';
import { picturesOf } from '../pictures.js';
import { exportedOptions, shippedOptions } from './model.js';
import type { Half, Playground, State } from './model.js';
import { makePoster } from './poster.js';
import { lostInWorker, snippets, WAYS_WITH } from './snippets.js';

const field = (name: string): HTMLInputElement =>
  byId<HTMLFormElement>('code-form').elements.namedItem(name) as HTMLInputElement;
const half = (): Half => field('half').value as Half;
const keyOf = (options: Options): string => writeQuery({ options, compare: false });

/** What the user's page must have for the code to work. */
function needsOf(options: Options, { access }: State): string {
  const files = picturesOf(options).filter((url) => access.files.has(url));
  const names = new Intl.ListFormat('en').format(files.map(decodeURIComponent));
  return [
    names && `The code names ${names}, which must be beside your page.`,
    tracesElement(options) && `Your page needs the ${options.figure} that the stars gather into.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function setUpCodeDialog(store: Playground): void {
  const status = byId('copied');
  /** The poster that was saved last. The code names it only while the design is the one in it. */
  let poster: { name: string; bytes: number; of: string } | undefined;
  /** Until the user decides, the worker is used wherever it loses nothing. */
  let wantsWorker: boolean | undefined;

  byId('ways').append(
    ...Object.keys(snippets).map((value, at) => {
      const radio = make('input', { type: 'radio', name: 'way', value });
      radio.checked = at === 0;
      return make('label', {}, radio, value);
    }),
  );

  function show(): void {
    const way = field('way').value;
    const options = shippedOptions(store.state, half());
    const saved = poster?.of === keyOf(options) ? poster : undefined;
    const lost = lostInWorker(options);
    const worker = (field('worker').checked = wantsWorker ?? !lost);
    const code = snippets[way](
      { ...options, ...(saved && { poster: saved.name }) },
      { worker, box: field('box').checked },
    );
    for (const [choice, ways] of Object.entries(WAYS_WITH))
      byId(`with-${choice}`).hidden = !ways.includes(way);
    setText(byId('worker-note'), lost || 'The drawing then stays off your page’s thread.');
    setText(
      byId('poster-note'),
      saved
        ? `Saved ${saved.name}, ${Math.ceil(saved.bytes / 1000)}\u00a0kB. The code names it, so put it beside your page.`
        : 'A small picture that shows until the first frame, and where there is no WebGL2.',
    );
    setText(byId('snippet'), code);
    setText(byId('needs'), needsOf(options, store.state));
    byId('for-three').hidden = way !== 'three.js';
    byId('for-script').hidden = !code.startsWith('<');
    byId('for-modules').hidden = code.startsWith('<');
    status.textContent = '';
  }

  async function copy(): Promise<void> {
    status.textContent = await copyText(byId('snippet'));
  }

  async function savePoster(): Promise<void> {
    const of = keyOf(shippedOptions(store.state, half()));
    setEnabled(byId('poster'), false);
    status.textContent = 'Drawing the poster…';
    try {
      const file = await makePoster(exportedOptions(store.state, half()));
      const name = download(file, 'poster', file.type === 'image/webp' ? 'webp' : 'jpg');
      poster = { name, bytes: file.size, of };
      show();
      status.textContent = 'The code has changed, so copy it again.';
    } catch (error) {
      status.textContent = messageOf(error);
    }
    setEnabled(byId('poster'), true);
  }

  field('worker').addEventListener('change', () => (wantsWorker = field('worker').checked));
  byId('code-form').addEventListener('change', show);
  store.watch(['design'], show);
  onPress('copy', copy);
  onPress('poster', savePoster);
  onPress('code', () => {
    byId<HTMLDialogElement>('code-dialog').showModal();
    void copy();
  });
}
