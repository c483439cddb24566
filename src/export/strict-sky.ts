import type { Options } from '../options/table.js';
import { LocalSky } from '../renderer/local-sky.js';
import type { View } from '../sky/frame.js';
import { unlessAborted } from './waiting.js';

/** A sky for an export, which must fail where a live sky would go on with something missing. */
export class StrictSky extends LocalSky {
  readonly #faults: string[];

  constructor(options: Options, view: View) {
    const faults: string[] = [];
    super(options, (message) => faults.push(message), view);
    this.#faults = faults;
  }

  /** Waits for the features' pictures and the like, and rejects if any feature has had a fault. */
  async load(signal?: AbortSignal): Promise<void> {
    await unlessAborted(this.controls.ready(), signal);
    if (this.#faults.length) throw new Error(this.#faults.join(' '));
  }
}
