import { writeQuery } from '../../bench/link.js';
import { tracesElement } from '../../bench/settings.js';
import type { Options } from '../../options/table.js';
import { byId, copyText, download, make, onPress, setEnabled, setText } from '../dom.js';
import { listNames } from '../files.js';
import { localFilesOf, withFilesInside } from '../pictures.js';
import { shaderToAsk } from '../shader-consent.js';
import { exportedOptions, hasModel, shippedOptions } from './design.js';
import { explainFailure } from './messages.js';
import { makePoster } from './poster.js';
import { lostInWorker, snippets, WAYS_WITH } from './snippets.js';
import type { Half, Playground, State } from './state.js';

interface SavedPoster {
  name: string;
  bytes: number;
  /** The design in it. The code names the poster only while the design is this one. */
  design: string;
}

const field = (name: string): HTMLInputElement =>
  byId<HTMLFormElement>('code-form').elements.namedItem(name) as HTMLInputElement;
const half = (): Half => field('half').value as Half;
const keyOf = (options: Options): string => writeQuery({ options, compare: false });
const kilobytes = (bytes: number): string =>
  `${Math.ceil(bytes / 1000).toLocaleString('en')}\u00a0kB`;

/** What the user must see to for the code to work. */
function needsOf(options: Options, { access }: State): string {
  const needs: string[] = [];
  const files = localFilesOf(options, access);
  if (files.length) {
    needs.push(
      `The code names ${listNames(files)}, which must be beside your page, on a server: a page that is opened from disk cannot read other files.`,
    );
  }
  if (tracesElement(options)) {
    needs.push(`Your page needs the ${options.figure} that the stars gather into.`);
  }
  if (shaderToAsk(options)) needs.push('The code has the link’s shader, which you have not run.');
  return needs.join(' ');
}

/** How much longer the code gets if the design's dropped files are put in it. */
function embeddedBytes(options: Options, { access }: State): number {
  const texts = localFilesOf(options, access).map((url) => access.files.get(url)?.dataUrl ?? '');
  return texts.reduce((sum, text) => sum + text.length, 0);
}

function posterNote(saved?: SavedPoster): string {
  return saved
    ? `Saved ${saved.name}, ${kilobytes(saved.bytes)}. The code names it, so put it beside your page.`
    : 'A small picture that shows until the first frame, and where there is no WebGL2.';
}

export function setUpCodeDialog(store: Playground): void {
  const dialog = byId<HTMLDialogElement>('code-dialog');
  const status = byId('copied');
  let poster: SavedPoster | undefined;
  /** Until the user decides, the worker is used wherever it loses nothing. */
  let wantsWorker: boolean | undefined;

  for (const way of Object.keys(snippets)) {
    const radio = make('input', { type: 'radio', name: 'way', value: way });
    radio.checked = !byId('ways').hasChildNodes();
    byId('ways').append(make('label', {}, radio, way));
  }

  function show(): void {
    if (!dialog.open) return;
    const { state } = store;
    const way = field('way').value;
    const design = shippedOptions(state, half());
    const saved = poster?.design === keyOf(design) ? poster : undefined;
    const lost = lostInWorker(design);
    const worker = wantsWorker ?? !lost;
    const fileBytes = WAYS_WITH.files.includes(way) ? embeddedBytes(design, state) : 0;
    const embeds = fileBytes > 0 && field('files').checked;
    const options = embeds ? withFilesInside(design, state.access) : design;
    const code = snippets[way](saved ? { ...options, poster: saved.name } : options, {
      worker,
      box: field('box').checked,
    });

    field('worker').checked = worker;
    for (const [choice, ways] of Object.entries(WAYS_WITH)) {
      byId(`with-${choice}`).hidden = !ways.includes(way);
    }
    if (!fileBytes) byId('with-files').hidden = true;
    setText(byId('files-size'), kilobytes(fileBytes));
    setText(byId('worker-note'), lost || 'The drawing then stays off your page’s thread.');
    setText(byId('poster-note'), posterNote(saved));
    setText(byId('snippet'), code);
    setText(byId('needs'), needsOf(options, state));
    byId('for-model').hidden = !hasModel(design);
    byId('for-three').hidden = way !== 'three.js';
    byId('for-script').hidden = !code.startsWith('<');
    byId('for-modules').hidden = code.startsWith('<');
    status.textContent = '';
  }

  async function copy(): Promise<void> {
    status.textContent = await copyText(byId('snippet'));
  }

  async function savePoster(): Promise<void> {
    const design = keyOf(shippedOptions(store.state, half()));
    setEnabled(byId('poster'), false);
    status.textContent = 'Drawing the poster…';
    try {
      const file = await makePoster(exportedOptions(store.state, half()));
      const name = download(file, 'poster', file.type === 'image/webp' ? 'webp' : 'jpg');
      poster = { name, bytes: file.size, design };
      show();
      status.textContent = 'The code has changed, so copy it again.';
    } catch (error) {
      status.textContent = await explainFailure(error, store.state);
    }
    setEnabled(byId('poster'), true);
  }

  field('worker').addEventListener('change', () => {
    wantsWorker = field('worker').checked;
  });
  byId('code-form').addEventListener('change', show);
  store.watch(['design'], show);
  onPress('copy', copy);
  onPress('poster', savePoster);
  onPress('code', () => {
    dialog.showModal();
    show();
    void copy();
  });
}
