import type { Point, ResolvedOptions } from '../options/table.js';
import type { View } from '../sky/frame.js';
import type { Page } from './protocol.js';

/** A change of height alone, up to this many CSS pixels, is taken for a toolbar or the like. */
const TOOLBAR_PIXELS = 130;
const GLIDE_SECONDS = 0.3;

/** The painter sends its steady uniforms again whenever the view is a new object. */
export function keepIfSame(last: View | undefined, next: View): View {
  const sameBuffer = last?.width === next.width && last.height === next.height;
  return sameBuffer && last.skyHeight === next.skyHeight && last.pixelRatio === next.pixelRatio
    ? last
    : next;
}

/** Works out the buffer's size, and eases the sky's height after small changes of the canvas's. */
export class Sizing {
  /** In CSS pixels. */
  #skyHeight: number;
  #last: View | undefined;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    this.#skyHeight = page.height;
  }

  get gliding(): boolean {
    return this.#skyHeight !== this.#page.height;
  }

  /** Call it once the page's size has changed. A sky that cannot glide is cropped or stretched. */
  resized(widthChanged: boolean, canGlide: boolean): void {
    const { height } = this.#page;
    const small = Math.abs(height - this.#skyHeight) <= Math.min(TOOLBAR_PIXELS, height / 4);
    if (widthChanged || !small || (!canGlide && height > this.#skyHeight)) this.glide(Infinity);
  }

  glide(seconds: number): void {
    const gap = (this.#skyHeight - this.#page.height) * Math.exp(-seconds / GLIDE_SECONDS);
    this.#skyHeight = this.#page.height + (Math.abs(gap) < 0.05 ? 0 : gap);
  }

  view(options: ResolvedOptions, pixelShare: number, maxSide: number): View {
    const page = this.#page;
    const [cssWidth, cssHeight] = [page.width || 1, page.height || 1];
    const largest = Math.min(
      Math.sqrt(options.maxPixels / (cssWidth * cssHeight)),
      maxSide / Math.max(cssWidth, cssHeight),
    );
    const wanted = Math.min(page.devicePixelRatio, options.pixelRatio);
    const full = Math.min(wanted, largest);
    // Shedding stops at one pixel for each CSS pixel: below it stars blur, and scaling up costs too.
    const ratio = Math.max(full * Math.sqrt(pixelShare), Math.min(full, 1));
    const scaled = (round: (value: number) => number): number[] =>
      [cssWidth, cssHeight].map((side) => Math.max(1, round(side * ratio)));
    let [width, height] = scaled(Math.round);
    // Emulated displays report sizes that are far off, which rounding never is.
    const snapped = page.devicePixels?.every(
      (side, at) => side && Math.abs(side - [width, height][at]) < 2,
    );
    if (snapped && ratio === page.devicePixelRatio) [width, height] = page.devicePixels as Point;
    if (width * height > options.maxPixels) [width, height] = scaled(Math.floor);
    const skyHeight = (height * (this.#skyHeight || 1)) / cssHeight;
    this.#last = keepIfSame(this.#last, { width, height, skyHeight, pixelRatio: width / cssWidth });
    return this.#last;
  }
}
