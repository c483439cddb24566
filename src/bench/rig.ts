import { isSoftware, rendererName } from '../gl/identify.js';
import { formatCount } from './format.js';
import type { BenchmarkRow } from './result.js';
import { bufferSize } from './settings.js';
import type { Settings } from './settings.js';
import {
  createContext,
  designSubject,
  floorSubject,
  OutOfMemory,
  releaseContext,
} from './subjects.js';
import type { Subject } from './subjects.js';
import { breathe, sampleFrame, summarize } from './timing.js';
import type { Sample, TimerExtension } from './timing.js';

const WARM_UP_FRAMES = 2;
const FEWEST_FRAMES = 5;
const MOST_FRAMES = 120;
/** A count that loses the context this often is given up. */
const MOST_LOSSES = 2;

/** The samples so far cannot be trusted. */
class Disturbed extends Error {}

function untilVisible(signal: AbortSignal | undefined): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve) => {
    const check = (): void => {
      if (!document.hidden || signal?.aborted) resolve();
    };
    document.addEventListener('visibilitychange', check, { signal: waiting.signal });
    signal?.addEventListener('abort', check, { signal: waiting.signal });
    check();
  }).finally(() => waiting.abort());
}

/** Measures one count at a time, and starts again whenever something has spoilt the samples. */
export class Rig {
  readonly renderer: string;
  readonly notes: string[] = [];
  #gl: WebGL2RenderingContext;
  #wasHidden = false;
  readonly #settings: Settings;
  readonly #signal: AbortSignal | undefined;
  readonly #noteHidden = (): void => {
    this.#wasHidden = true;
  };

  constructor(settings: Settings, signal?: AbortSignal) {
    this.#settings = settings;
    this.#signal = signal;
    this.#gl = createContext(...bufferSize(settings));
    this.renderer = rendererName(this.#gl);
    document.addEventListener('visibilitychange', this.#noteHidden);
  }

  /** Gives undefined, with a note, if the device cannot draw this count. */
  async measure(count: number): Promise<BenchmarkRow | undefined> {
    const stars = `${formatCount(count)} stars`;
    let losses = 0;
    while (losses < MOST_LOSSES) {
      await untilVisible(this.#signal);
      this.#wasHidden = false;
      try {
        return await this.#sample(count);
      } catch (error) {
        this.#signal?.throwIfAborted();
        if (this.#gl.isContextLost()) {
          losses++;
          const outcome =
            losses < MOST_LOSSES ? 'so they were measured again' : 'again, so the climb stopped';
          this.notes.push(`The context was lost at ${stars}, ${outcome}.`);
          this.#replaceContext();
        } else if (error instanceof OutOfMemory) {
          this.notes.push(`The GPU had no memory for ${stars}.`);
          break;
        } else if (error instanceof Disturbed) {
          this.notes.push(`The tab was hidden at ${stars}, so they were measured again.`);
        } else throw error;
      }
    }
    return undefined;
  }

  destroy(): void {
    document.removeEventListener('visibilitychange', this.#noteHidden);
    releaseContext(this.#gl);
  }

  #replaceContext(): void {
    this.#gl = createContext(...bufferSize(this.#settings));
    // After a crash, a browser may fall back to software. One result must not mix the two.
    const renderer = rendererName(this.#gl);
    if (renderer && renderer !== this.renderer) {
      throw new Error(`The context was lost, and the renderer changed to ${renderer}.`);
    }
  }

  #check(): void {
    this.#signal?.throwIfAborted();
    // A lost context draws nothing in no time, and a hidden tab is throttled.
    if (this.#gl.isContextLost() || this.#wasHidden) throw new Disturbed();
  }

  async #sample(count: number): Promise<BenchmarkRow> {
    const gl = this.#gl;
    const { sampleMs } = this.#settings;
    // A software renderer's timer leaves out the work done on other threads.
    const timer = isSoftware(this.renderer)
      ? null
      : (gl.getExtension('EXT_disjoint_timer_query_webgl2') as TimerExtension | null);
    const sky = await designSubject(gl, this.#settings, count, this.#signal);
    let floor: Subject | undefined;
    try {
      do {
        await breathe();
        this.#check();
      } while (!sky.prepare());
      floor = floorSubject(gl, count);

      const skySamples: Sample[] = [];
      const floorSamples: Sample[] = [];
      let deadline = Infinity;
      for (let frame = -WARM_UP_FRAMES; frame < MOST_FRAMES; frame++) {
        if (frame === 0) deadline = performance.now() + sampleMs;
        if (frame >= FEWEST_FRAMES && performance.now() > deadline) break;
        skySamples.push(await sampleFrame(gl, sky, timer));
        this.#check();
        floorSamples.push(await sampleFrame(gl, floor, timer));
        this.#check();
      }
      const onScreen = sky.shareOnScreen();
      this.#check();
      const floorMs = summarize(floorSamples.slice(WARM_UP_FRAMES)).p50;
      return {
        count,
        ...summarize(skySamples.slice(WARM_UP_FRAMES)),
        floorMs,
        onScreen,
        bytes: sky.bytes(),
      };
    } finally {
      sky.destroy();
      floor?.destroy();
    }
  }
}
