// Loads and paints the lists of sprites that one sky uses, and sends their atlases to the engine.
import { onAbort } from '../../embed/styles.js';
import type { ControllerHost } from '../../engine/controller.js';
import { messageOf } from '../../options/suggest.js';
import { loadImage } from '../shared/pictures.js';
import { paintAtlas } from './atlas.js';
import { readSprites } from './list.js';
import type { SpriteList } from './list.js';
import { CELL_FILL } from './messages.js';
import type { Message } from './messages.js';

/** Past this many lists, the one that was used longest ago is forgotten. */
const MAX_LISTS = 12;
/** Images that arrive within this time of each other are painted together. */
const REPAINT_MS = 50;

interface Entry {
  /** Paints the atlas, unless the last one has this seed and this side or, if not `exact`, a larger one. */
  paint(side: number, seed: number, exact?: boolean): void;
  ready(): Promise<void>;
  forget(): void;
}

/** Gives a function that makes sure of a list's atlas, for sprites up to `pixels` wide. */
export function createLibrary({
  send,
  fail,
  signal,
  options,
}: ControllerHost<Message>): (list: SpriteList, pixels: number, exact?: boolean) => Entry {
  const entries = new Map<string, Entry>();
  onAbort(signal, () => entries.forEach((entry) => entry.forget()));

  function open(key: string, list: SpriteList): Entry {
    const sprites = readSprites(list);
    const images = new Map<string, HTMLImageElement>();
    const life = new AbortController();
    let [paintedSide, paintedSeed] = [0, 0];
    let timer: ReturnType<typeof setTimeout> | undefined;

    function repaint(): void {
      timer = void clearTimeout(timer);
      if (life.signal.aborted) return;
      send({ key, atlas: paintAtlas(sprites, images, paintedSide, paintedSeed) });
    }

    const loads = [...new Set(sprites.flatMap(({ url }) => url ?? []))].map(async (url) => {
      images.set(url, await loadImage(url, life.signal));
      timer ??= setTimeout(repaint, REPAINT_MS);
    });
    for (const load of loads) load.catch((error) => life.signal.aborted || fail(messageOf(error)));

    return {
      paint(side, seed, exact) {
        if ((exact ? side === paintedSide : side <= paintedSide) && seed === paintedSeed) return;
        [paintedSide, paintedSeed] = [side, seed];
        repaint();
      },
      ready: () => Promise.all(loads).then(() => timer && repaint()),
      forget() {
        life.abort();
        entries.delete(key);
        // An export draws on after its controllers have stopped, so the engine keeps what it has then.
        if (!signal.aborted) send({ key });
      },
    };
  }

  return (list, pixels, exact) => {
    const key = String(list);
    const entry = entries.get(key) ?? open(key, list);
    // A map keeps the order of insertion, so this makes the entry the newest.
    entries.delete(key);
    entries.set(key, entry);
    if (entries.size > MAX_LISTS) [...entries.values()][0].forget();
    entry.paint(2 ** Math.ceil(Math.log2(Math.max(pixels / CELL_FILL, 32))), options().seed, exact);
    return entry;
  };
}
