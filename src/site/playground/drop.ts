// Pictures and models from the user's own device, dropped on the page or picked from a list of files.
import { loadImage } from '../../features/shared/pictures.js';
import { hasSprites, MAX_SPRITES } from '../../features/sprites/list.js';
import { messageOf } from '../../options/suggest.js';
import type { Options } from '../../options/table.js';
import { writeValue } from '../../options/text.js';
import { byId } from '../dom.js';
import { addressOf, isModel, openFile, rememberFile } from '../files.js';
import type { LocalFile } from '../files.js';
import { picturesOf } from '../pictures.js';
import { labelOf } from './controls.js';
import { controlOptions, namesModel } from './design.js';
import { edit } from './edits.js';
import { report } from './messages.js';
import type { Playground, State } from './state.js';

export type PictureOption = 'figure' | 'sprites';

const NOT_USABLE = 'is not a PNG, JPEG, WebP or SVG picture, or a .glb model.';

/** Throws an error that names the file, unless the library can draw it. */
async function checkPicture(name: string, { blobUrl }: LocalFile): Promise<void> {
  try {
    await loadImage(blobUrl, new AbortController().signal);
  } catch (cause) {
    URL.revokeObjectURL(blobUrl);
    const reason = messageOf(cause).split(`"${blobUrl}" `)[1] ?? '';
    // The library's guesses at why an address did not load are of no use for a file.
    const unreadable = !reason || reason.startsWith('did not load');
    const message = `${name} ${unreadable ? NOT_USABLE : reason}`;
    throw new Error(message, { cause });
  }
}

/** New sprites replace a look's own, and join those that the user has chosen. */
function spritesWith({ design, look }: State, added: string[]): Options {
  const { sprites } = design.options;
  const own = sprites && sprites !== look.options.sprites ? writeValue(sprites) : '';
  const had = picturesOf({ sprites: own });
  const items = added.filter((address) => !had.includes(address)).map((url) => `url(${url})`);
  return { sprites: [own, ...items].join(' ').trim() };
}

/** Brings the option's control into view, with its note on what becomes of a file. */
function reveal(name: PictureOption): void {
  const note = byId(`files-${name}`);
  note.closest('details')?.setAttribute('open', '');
  note.scrollIntoView({ block: 'nearest' });
}

function putInDesign(store: Playground, name: PictureOption, opened: Map<string, LocalFile>): void {
  const addresses = [...opened.keys()];
  store.update((state) => {
    const { access } = state;
    const patch =
      name === 'figure' ? { figure: `url(${addresses[0]})` } : spritesWith(state, addresses);
    const files = new Map([...access.files, ...opened]);
    return { ...edit(patch)(state), access: { ...access, files } };
  });
  reveal(name);
}

/** The sky reads a model in a worker, and says what is wrong with it. A picture is checked here. */
async function openFor(name: PictureOption, file: File): Promise<LocalFile> {
  const model = await isModel(file);
  if (model && name === 'sprites') throw new Error(`${file.name} is a model. Drop it by itself.`);
  const local = await openFile(file);
  if (!model) await checkPicture(file.name, local);
  return local;
}

/** A file that cannot be used gets a message, and the others are used. */
export async function useFiles(
  store: Playground,
  aimedAt: PictureOption,
  given: File[],
): Promise<void> {
  // A model can only be the figure, wherever it was dropped.
  const name = given.length === 1 && namesModel(given[0].name) ? 'figure' : aimedAt;
  const most = name === 'figure' ? 1 : MAX_SPRITES;
  if (given.length > most) {
    const message = `“${labelOf(name)}” takes at most ${most}, and that was ${given.length} files.`;
    return store.update(report(message));
  }
  const problems: string[] = [];
  const opened = new Map<string, LocalFile>();
  for (const file of given) {
    try {
      const local = await openFor(name, file);
      opened.set(addressOf(file), local);
      if (!rememberFile(addressOf(file), local)) {
        problems.push(`${file.name} is too large to keep for a reload or the benchmark.`);
      }
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  try {
    if (opened.size) putInDesign(store, name, opened);
  } catch (error) {
    problems.push(messageOf(error));
  }
  if (problems.length) store.update({ problems });
}

/** A drop on one of the two controls is for that one. Elsewhere, the design and the files decide. */
function optionFor({ target, dataTransfer }: DragEvent, state: State): PictureOption {
  const row = target instanceof Element ? target.closest<HTMLElement>('[data-takes]') : null;
  if (row) return row.dataset.takes as PictureOption;
  const { figure, sprites } = controlOptions(state);
  const several = (dataTransfer?.items.length ?? 0) > 1;
  return several || (hasSprites(sprites) && !figure) ? 'sprites' : 'figure';
}

export function setUpDrop(store: Playground): void {
  const { dataset } = document.body;
  const hasFiles = ({ dataTransfer }: DragEvent): boolean =>
    dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dataset.dropping = optionFor(event, store.state);
  });
  addEventListener('dragleave', () => delete dataset.dropping);
  addEventListener('drop', (event) => {
    delete dataset.dropping;
    // The shader's editor takes a file as text.
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    void useFiles(store, optionFor(event, store.state), [...(event.dataTransfer?.files ?? [])]);
  });
}
