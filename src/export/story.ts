// Keyframes in a video. They belong to a feature, which this entry uses only if it was imported.
import { parseColor } from '../options/colors.js';
import { demandFeature } from '../options/imports.js';
import { resolveOptions } from '../options/resolve.js';
import type { Options } from '../options/table.js';
import { LocalSky } from '../renderer/local-sky.js';
import type { Frame, View } from '../sky/frame.js';

/** As for `setKeyframes`. */
export type Keyframes = readonly (Options & {
  offset?: number | null | undefined;
  easing?: string | undefined;
})[];

/** A sky that runs through keyframes. Close it after use. */
export class Story {
  /** Whether the background is opaque all the way through. */
  readonly opaque: boolean;
  readonly #sky: LocalSky;
  readonly #faults: string[] = [];
  #seconds = Infinity;

  /** Bad keyframes throw. */
  constructor(options: Options, view: View, keyframes: Keyframes) {
    demandFeature('story', 'keyframes');
    const atStart = { ...options, progress: 0 };
    this.#sky = new LocalSky(atStart, (message) => this.#faults.push(message), view);
    try {
      (this.#sky.methods as { setKeyframes?(list: Keyframes): void }).setKeyframes?.(keyframes);
    } catch (error) {
      this.close();
      throw error;
    }
    // The first keyframe may come late, so the start is looked at too.
    const backgrounds = [this.#sky.controls.options.background];
    let patch = options;
    for (const keyframe of keyframes) {
      backgrounds.push(resolveOptions((patch = { ...patch, ...keyframe })).background);
    }
    this.opaque = backgrounds.every((color) => parseColor(color)?.[3] === 1);
  }

  /** Goes on to this time and progress. A keyframed speed is summed, so frames must come in order. */
  async frameAt(seconds: number, progress: number): Promise<Frame> {
    const sky = this.#sky;
    sky.controls.setOptions({ progress } as Options, { seconds: 0 });
    await sky.ready();
    if (this.#faults.length) throw new Error(this.#faults.join(' '));
    const step = seconds - this.#seconds;
    this.#seconds = seconds;
    return step < 0 ? sky.seek(seconds) : sky.advance(step);
  }

  close(): void {
    this.#sky.destroy();
  }
}
