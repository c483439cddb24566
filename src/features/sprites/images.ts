// The images that one sky's lists of sprites name.
import { messageOf } from '../../contract/options.js';
import { loadImage } from '../shared/pictures.js';

interface Load {
  status: 'loading' | 'loaded' | 'failed';
  image?: HTMLImageElement;
  done: Promise<void>;
  life: AbortController;
}

export class Images {
  readonly #loads = new Map<string, Load>();
  readonly #onSettled: (url: string) => void;
  readonly #fail: (message: string) => void;

  /** `onSettled` hears of each image that arrives or fails. */
  constructor(onSettled: (url: string) => void, fail: (message: string) => void) {
    this.#onSettled = onSettled;
    this.#fail = fail;
  }

  get(url: string): HTMLImageElement | undefined {
    return this.#loads.get(url)?.image;
  }

  isLoading(url: string): boolean {
    return this.#loads.get(url)?.status === 'loading';
  }

  /** Rejects if one of them fails. */
  async whenLoaded(urls: string[]): Promise<void> {
    await Promise.all(urls.map((url) => this.#loads.get(url)?.done));
  }

  /**
   * Loads the images in `used`, keeps those in `spare` unless they failed, and drops the rest. So
   * one that failed is tried again when it next comes into use, and not before.
   */
  keep(used: ReadonlySet<string>, spare: ReadonlySet<string>): void {
    for (const [url, { status, life }] of this.#loads) {
      if (used.has(url) || (spare.has(url) && status !== 'failed')) continue;
      life.abort();
      this.#loads.delete(url);
    }
    for (const url of used) {
      if (!this.#loads.has(url)) this.#loads.set(url, this.#start(url));
    }
  }

  #start(url: string): Load {
    const life = new AbortController();
    const done = loadImage(url, life.signal).then((image) => {
      load.status = 'loaded';
      load.image = image;
      this.#onSettled(url);
    });
    const load: Load = { status: 'loading', done, life };
    done.catch((error) => {
      if (life.signal.aborted) return;
      load.status = 'failed';
      this.#onSettled(url);
      this.#fail(messageOf(error));
    });
    return load;
  }
}
