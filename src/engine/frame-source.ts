import { UNKNOWN_DEVICE } from '../gl/device.js';
import { holdsStill } from '../options/resolve.js';
import type { ResolvedOptions } from '../options/table.js';
import type { Frame, View } from '../sky/frame.js';
import type { Scene } from '../sky/scene.js';
import type { Animator } from './animator.js';
import type { Step } from './clock.js';
import { startingCount } from './count.js';
import { Playback } from './playback.js';
import type { SkyReport } from './playback.js';
import type { Page } from './protocol.js';
import { Shedder } from './shedder.js';
import type { Load } from './shedder.js';
import { Sizing } from './sizing.js';

/** Makes a field's frames: the animator's, at the size and the count that the page and the device allow. */
export class FrameSource {
  device = UNKNOWN_DEVICE;
  paused: boolean;
  readonly playback: Playback;
  readonly animator: Animator;
  readonly sizing: Sizing;
  readonly shedder = new Shedder();
  #capturing = false;
  /** The last frame, before anything was shed from it. */
  #unshed: Frame | undefined;
  readonly #page: Page;

  /** The caller keeps `page` up to date. */
  constructor(scene: Scene, page: Page, report: (report: SkyReport) => void) {
    this.paused = scene.options.paused;
    this.#page = page;
    this.sizing = new Sizing(page);
    this.playback = new Playback(scene, (options) => this.#countOf(options), report);
    this.animator = this.playback.animator;
    this.updateReducedMotion(scene.options);
  }

  get options(): ResolvedOptions {
    return this.animator.options;
  }

  /** Whether time and input move the stars. */
  get moves(): boolean {
    return !this.paused && !this.animator.reducedMotion;
  }

  /** Whether frames are held to what the device can keep up with. */
  get sheds(): boolean {
    return !this.#still && this.options.count === 'auto';
  }

  get view(): View {
    const { sizing, options, device } = this;
    if (!this.sheds) return sizing.fullView(options, device);
    return sizing.shedView(options, device, this.shedder.mostPixels);
  }

  /** Call it when the visitor's wish changes, and before the animator is given new options. */
  updateReducedMotion(options = this.options): void {
    this.animator.reducedMotion = holdsStill(options, this.#page.prefersReducedMotion);
  }

  frame(): Frame {
    const frame = this.animator.frame(this.view);
    this.#unshed = frame;
    return this.#still ? frame : this.shedder.apply(frame);
  }

  /** The frame for a snapshot or for printing. The frames that follow shed as much as before. */
  fullFrame(): Frame {
    this.#capturing = true;
    this.animator.aimCount(0);
    const frame = this.frame();
    this.#capturing = false;
    this.animator.aimCount(0);
    return frame;
  }

  /** How long the frame can stay on screen before anyone could tell. Infinity if nothing moves. */
  holdMs(frame: Frame): number {
    return this.sizing.gliding && frame.count.end ? 0 : this.animator.holdMs(frame);
  }

  /** Takes the step of time that followed the last frame, and what the painter said of that frame. */
  observe(step: Step, painted: Pick<Load, 'usesDetail' | 'isDraft'>): void {
    if (!this.#unshed || this.#still) return;
    const pixels = this.sizing.pixelDemand(this.options, this.device);
    this.shedder.observe({ frame: this.#unshed, pixels, ...painted }, step);
  }

  /** The stars move by `seconds`, and eases by `easeSeconds`. */
  advance(seconds: number, easeSeconds: number): void {
    const moved = this.animator.reducedMotion ? 0 : seconds;
    this.sizing.glide(moved);
    this.animator.advance(this.view, moved, easeSeconds);
  }

  seek(seconds: number): void {
    const { animator } = this;
    const { scrollY, scrollScreens } = this.#page;
    this.sizing.glide(Infinity);
    animator.aimCount(0);
    animator.scrollTarget = animator.reducedMotion ? 0 : scrollScreens;
    animator.seek(this.view, seconds, animator.reducedMotion ? 0 : scrollY);
  }

  /** A still picture is drawn once, so nothing is shed from it. */
  get #still(): boolean {
    return !this.moves || this.#capturing;
  }

  #countOf(options: ResolvedOptions): number {
    return startingCount(options, this.#page.width * this.#page.height, this.device, this.#still);
  }
}
