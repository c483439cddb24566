import type { Animator } from '../engine/animator.js';
import type { FeatureMethods } from '../engine/controller.js';
import { Controls } from '../engine/controls.js';
import { wantedCount } from '../engine/count.js';
import { Playback } from '../engine/playback.js';
import type { SkyReport } from '../engine/playback.js';
import type { Command, SkyCommand } from '../engine/protocol.js';
import { keepIfSame } from '../engine/sizing.js';
import type { ColorTest } from '../options/colors.js';
import type { Options } from '../options/table.js';
import type { Frame, View } from '../sky/frame.js';
import { megapixels } from '../sky/geometry.js';

/** The size that a sky has until it is given a view. */
const NO_VIEW: View = { width: 0, height: 0, skyHeight: 0, pixelRatio: 1 };

/**
 * A sky with no page and no frame loop: its owner moves it through time and draws its frames.
 * It is how renderers, exports and the benchmark take options and features.
 */
export class LocalSky {
  readonly controls: Controls;
  readonly methods = {} as FeatureMethods;
  #playback!: Playback;
  #view: View;
  /** How long the next change of count is to take. There is none until the view or the options change. */
  #countSeconds: number | undefined = 0;
  readonly #life = new AbortController();

  /** Bad options throw. `fail` hears of faults such as a picture that does not load. */
  constructor(
    options: Options,
    fail: (message: string) => void,
    view = NO_VIEW,
    isColor?: ColorTest,
  ) {
    this.#view = view;
    this.controls = new Controls(options, isColor);
    const size = (): { width: number; height: number; devicePixelRatio: number } => {
      const { width, height, pixelRatio } = this.#view;
      return {
        width: width / pixelRatio,
        height: height / pixelRatio,
        devicePixelRatio: pixelRatio,
      };
    };
    this.controls.connect({ size, fail, signal: this.#life.signal }, this.methods, (scene) => {
      this.#playback = new Playback(
        scene,
        (resolved) => wantedCount(resolved, 1e6 * megapixels(this.#view)),
        (report) => this.#receive(report),
      );
      return (command) => this.#handle(command);
    });
  }

  get animator(): Animator {
    return this.#playback.animator;
  }

  /** Resolves when the features have loaded all that they need, and rejects if one cannot. */
  ready(): Promise<void> {
    return this.controls.ready();
  }

  resize(view: View): void {
    if (keepIfSame(this.#view, view) === this.#view) return;
    this.#view = view;
    this.#countSeconds ??= 0;
    this.controls.notify();
  }

  /** The stars move by `seconds`, and eases by `elapsed`. */
  advance(seconds: number, elapsed = seconds): Frame {
    this.#aimCount();
    this.animator.advance(this.#view, seconds, elapsed);
    if (this.controls.options.paused || this.animator.reducedMotion) {
      this.animator.interrupt(this.controls.options.paused);
    }
    this.#playback.answerIfFinished();
    return this.#frame();
  }

  /** The frame that the options give after this time, with the page scrolled so far. */
  seek(seconds: number, scrollPixels = 0): Frame {
    this.#aimCount();
    this.animator.seek(this.#view, seconds, scrollPixels);
    return this.#frame();
  }

  destroy(): void {
    this.#life.abort();
  }

  #frame(): Frame {
    const frame = this.animator.frame(this.#view);
    this.#playback.sendNews(frame, true);
    return frame;
  }

  #aimCount(): void {
    if (this.#countSeconds === undefined) return;
    this.animator.aimCount(this.#countSeconds);
    this.#countSeconds = undefined;
  }

  /** The one other command that its controls send is `pause`, which its owner reads from the options. */
  #handle(command: Command): void {
    this.#playback.handle(command as SkyCommand);
    if (command.type !== 'scene') return;
    // Before the first frame there is no count to fade from.
    this.#countSeconds = this.#view.width ? command.change.seconds : 0;
  }

  #receive(report: SkyReport): void {
    if (report.type === 'answer') this.controls.answer(report.id, report.value);
    else this.controls.passOn(report);
  }
}

/** One frame of a sky that has nothing to load. Only colours that are not in hex need a browser. */
export function frameAt(options: Options, view: View, seconds: number): Frame {
  const sky = new LocalSky(options, () => {}, view);
  const frame = sky.seek(seconds);
  sky.destroy();
  return frame;
}
