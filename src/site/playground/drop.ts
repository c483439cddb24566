// Pictures from the user's own device, dropped on the page or picked from a list of files.
import { loadImage } from '../../features/shared/pictures.js';
import { hasSprites, MAX_SPRITES } from '../../features/sprites/list.js';
import { messageOf } from '../../options/suggest.js';
import { writeValue } from '../../options/text.js';
import { byId } from '../dom.js';
import { addressOf, picturesOf, rememberFile } from '../pictures.js';
import { controlOptions, edit, report } from './model.js';
import type { Playground, State } from './model.js';

export type PictureOption = 'figure' | 'sprites';

/** Gives a blob URL, or throws an error that names the file. */
async function open(file: File): Promise<string> {
  const url = URL.createObjectURL(file);
  try {
    await loadImage(url, new AbortController().signal);
    return url;
  } catch (cause) {
    URL.revokeObjectURL(url);
    const reason = messageOf(cause)
      .split(`"${url}" `)[1]
      .replace(/^did not load.*/, '');
    const message = `${file.name} ${reason || 'is not a PNG, JPEG, WebP or SVG picture.'}`;
    throw new Error(message, { cause });
  }
}

/** New sprites replace a look's own, and join those that the user has chosen. */
function spritesWith({ design, look }: State, added: string[]): string {
  const { sprites } = design.options;
  const own = sprites && sprites !== look.options.sprites ? writeValue(sprites) : '';
  const had = picturesOf({ sprites: own });
  const items = added.filter((address) => !had.includes(address)).map((url) => `url(${url})`);
  return [own, ...items].join(' ').trim();
}

/** Brings the option's control into view, with its note on what becomes of a file. */
function reveal(name: PictureOption): void {
  const note = byId(`files-${name}`);
  note.closest('details')?.setAttribute('open', '');
  note.scrollIntoView({ block: 'nearest' });
}

/** A file that is no picture gets a message, and the others are used. */
export async function useFiles(
  store: Playground,
  name: PictureOption,
  given: File[],
): Promise<void> {
  if (given.length > (name === 'figure' ? 1 : MAX_SPRITES)) {
    const most = name === 'figure' ? 'A figure takes one picture' : `Sprites take ${MAX_SPRITES}`;
    return store.update(report(`${most}, and that was ${given.length} files.`));
  }
  const problems: string[] = [];
  const opened = new Map<string, string>();
  for (const file of given) {
    try {
      opened.set(addressOf(file), await open(file));
      if (await rememberFile(file)) continue;
      problems.push(
        `${file.name} is shown, but is too large to keep for a reload or the benchmark.`,
      );
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  try {
    const { access } = store.state;
    const addresses = [...opened.keys()];
    const value = name === 'figure' ? `url(${addresses[0]})` : spritesWith(store.state, addresses);
    const files = new Map([...access.files, ...opened]);
    if (opened.size)
      store.update((state) => ({
        ...edit({ [name]: value })(state),
        access: { ...access, files },
      }));
  } catch (error) {
    problems.push(messageOf(error));
  }
  if (opened.size) reveal(name);
  if (problems.length) store.update({ problems });
}

/** A drop on one of the two controls is for that one. Elsewhere, the design and the files decide. */
function optionFor({ target, dataTransfer }: DragEvent, state: State): PictureOption {
  const aimed = (target as Element).closest?.<HTMLElement>('[data-takes]')?.dataset.takes;
  if (aimed) return aimed as PictureOption;
  const { figure, sprites } = controlOptions(state);
  const several = (dataTransfer?.items.length ?? 0) > 1;
  return several || (hasSprites(sprites) && !figure) ? 'sprites' : 'figure';
}

export function setUpDrop(store: Playground): void {
  const { dataset } = document.body;
  const hasFiles = ({ dataTransfer }: DragEvent): boolean =>
    !!dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dataset.dropping = optionFor(event, store.state);
  });
  addEventListener('dragleave', () => delete dataset.dropping);
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    delete dataset.dropping;
    void useFiles(store, optionFor(event, store.state), [...(event.dataTransfer?.files ?? [])]);
  });
}
