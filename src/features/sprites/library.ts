// Paints the atlases that one sky uses, and sends them to the engine.
import type { ControllerHost } from '../../contract/feature.js';
import { messageOf } from '../../contract/options.js';
import { onAbort } from '../../contract/page.js';
import { paintAtlas } from './atlas.js';
import { Images } from './images.js';
import { readSprites } from './list.js';
import type { Sprite, SpriteList } from './list.js';
import { CELL_FILL } from './messages.js';
import type { Message } from './messages.js';

/** This many atlases are kept after their last use, for a sky that is fading out or comes back. */
const SPARE_ATLASES = 12;
/** Images that arrive within this time of each other are painted together. */
const REPAINT_MS = 50;
const SMALLEST_SIDE = 32;

/** All that an atlas depends on. */
export interface Recipe {
  list: SpriteList;
  seed: number;
  /** A cell's side in pixels. */
  side: number;
}

interface Entry {
  recipe: Recipe;
  sprites: Sprite[];
  urls: string[];
  /** Whether the engine has yet to get the atlas as it should now be. */
  stale: boolean;
}

/** The side of a cell for sprites that are up to this many buffer pixels wide. */
export const sideFor = (pixels: number): number =>
  2 ** Math.ceil(Math.log2(Math.max(pixels / CELL_FILL, SMALLEST_SIDE)));

export class Library {
  /** Why no atlas can be painted in this browser, once that is known. */
  fault: Error | undefined;
  /** From the one that was used longest ago to the latest. */
  readonly #entries = new Map<string, Entry>();
  #used: Entry[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #images: Images;
  readonly #host: ControllerHost<Message>;

  constructor(host: ControllerHost<Message>) {
    this.#host = host;
    this.#images = new Images((url) => this.#repaintSoon(url), host.fail);
    // An export draws on after its controllers have stopped, so the engine keeps what it has.
    onAbort(host.signal, () => {
      clearTimeout(this.#timer);
      this.#images.keep(new Set(), new Set());
    });
  }

  /** Makes sure that the engine has these atlases, by their keys. None of them is forgotten. */
  use(recipes: ReadonlyMap<string, Recipe>): void {
    // Node has no canvas, and draws nothing.
    if (!globalThis.OffscreenCanvas || this.#host.signal.aborted || this.fault) return;
    this.#used = [...recipes].map(([key, recipe]) => this.#renew(key, recipe));
    for (const key of this.#entries.keys()) {
      if (this.#entries.size <= recipes.size + SPARE_ATLASES) break;
      this.#entries.delete(key);
      this.#host.send({ type: 'forget', key });
    }
    const urlsOf = (entries: Entry[]): Set<string> => new Set(entries.flatMap(({ urls }) => urls));
    this.#images.keep(urlsOf(this.#used), urlsOf([...this.#entries.values()]));
    this.#paintStale();
  }

  /** Resolves when the engine has every picture that is in use, and rejects if it cannot. */
  async ready(): Promise<void> {
    await this.#images.whenLoaded(this.#used.flatMap(({ urls }) => urls));
    this.#paintStale();
    if (this.fault) throw this.fault;
  }

  #renew(key: string, recipe: Recipe): Entry {
    let entry = this.#entries.get(key);
    if (entry?.recipe.side !== recipe.side) {
      const sprites = readSprites(recipe.list);
      entry = { recipe, sprites, urls: sprites.flatMap(({ url }) => url ?? []), stale: true };
    }
    // An image that failed is about to be tried again, and is then awaited.
    const wasSpare = !this.#used.includes(entry);
    if (wasSpare && entry.urls.some((url) => !this.#images.get(url))) entry.stale = true;
    // A map keeps the order of insertion, so this makes the entry the latest.
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry;
  }

  #repaintSoon(url: string): void {
    for (const entry of this.#entries.values()) entry.stale ||= entry.urls.includes(url);
    this.#timer ??= setTimeout(() => this.#paintStale(), REPAINT_MS);
  }

  #paintStale(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [key, entry] of this.#entries) {
      if (entry.stale && !this.fault) this.#paint(key, entry);
    }
  }

  #paint(key: string, entry: Entry): void {
    const { sprites, urls, recipe } = entry;
    const images = this.#images;
    const isBlank = sprites.every(({ url }) => url && !images.get(url));
    const awaited = isBlank && urls.some((url) => images.isLoading(url));
    entry.stale = false;
    let painted;
    try {
      painted = paintAtlas(sprites, (url) => images.get(url), recipe.side, recipe.seed);
    } catch (error) {
      this.fault = error as Error;
      this.#host.fail(messageOf(error));
      this.#host.refresh();
      return;
    }
    this.#host.send({ type: 'atlas', key, atlas: { ...painted, awaited } });
  }
}
