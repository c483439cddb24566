// Keyframes in a video. They belong to a feature, which this entry uses only if it was imported.
import { parseColor } from '../options/colors.js';
import { demandFeature } from '../options/imports.js';
import { mergePatches, resolveOptions } from '../options/resolve.js';
import type { Options } from '../options/table.js';
import type { Frame, View } from '../sky/frame.js';
import { StrictSky } from './strict-sky.js';

/** As for `setKeyframes`. */
export type Keyframes = readonly (Options & {
  offset?: number | null | undefined;
  easing?: string | undefined;
})[];

/** A sky that runs through keyframes. Close it after use. */
export class Story {
  /** Whether the background is opaque all the way through. */
  readonly opaque: boolean;
  readonly #sky: StrictSky;
  #seconds = Infinity;

  /** Bad keyframes throw. */
  constructor(options: Options, view: View, keyframes: Keyframes) {
    demandFeature('story', 'keyframes');
    this.#sky = new StrictSky({ ...options, progress: 0 } as Options, view);
    try {
      (this.#sky.methods as { setKeyframes?(list: Keyframes): void }).setKeyframes?.(keyframes);
    } catch (error) {
      this.close();
      throw error;
    }
    // The first keyframe may come late, so the start is looked at too.
    const backgrounds = [this.#sky.controls.options.background];
    let soFar = options;
    for (const keyframe of keyframes) {
      soFar = mergePatches(soFar, keyframe);
      backgrounds.push(resolveOptions(soFar).background);
    }
    this.opaque = backgrounds.every((color) => parseColor(color)?.[3] === 1);
  }

  /** Goes on to this time and progress. A keyframed speed is summed, so frames must come in order. */
  async frameAt(seconds: number, progress: number, signal?: AbortSignal): Promise<Frame> {
    const sky = this.#sky;
    sky.controls.setOptions({ progress } as Options, { seconds: 0 });
    await sky.load(signal);
    const step = seconds - this.#seconds;
    this.#seconds = seconds;
    return step < 0 ? sky.seek(seconds) : sky.advance(step);
  }

  close(): void {
    this.#sky.destroy();
  }
}
