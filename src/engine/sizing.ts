import type { Device } from '../gl/device.js';
import type { Point, ResolvedOptions } from '../options/table.js';
import type { View } from '../sky/frame.js';
import { GUARD } from '../sky/geometry.js';
import type { Demand } from './limits.js';
import type { Page } from './protocol.js';

/** A change of height alone, up to this many CSS pixels, is taken for a toolbar or the like. */
const TOOLBAR_PIXELS = 130;
/** The sky's height covers 63% of its way in this time, and stops when it is this near. */
const GLIDE_SECONDS = 0.3;
const ARRIVED_PIXELS = 0.05;

/** The painter sends its steady uniforms again whenever the view is a new object. */
export function keepIfSame(last: View | undefined, next: View): View {
  const same =
    last?.width === next.width &&
    last.height === next.height &&
    last.skyHeight === next.skyHeight &&
    last.pixelRatio === next.pixelRatio;
  return same ? last : next;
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
    this.#skyHeight = this.#page.height + (Math.abs(gap) < ARRIVED_PIXELS ? 0 : gap);
  }

  /** The buffer pixels that a moving sky with `count: 'auto'` starts from, and the fewest it may have. */
  pixelDemand(options: ResolvedOptions, device: Device): Demand {
    const ratio = this.#movingRatio(options, device);
    // Shedding stops at one pixel for each CSS pixel: below it stars blur, and scaling up costs too.
    return { wanted: this.#area * ratio ** 2, least: this.#area * Math.min(ratio, 1) ** 2 };
  }

  fullView(options: ResolvedOptions, device: Device): View {
    return this.#view(this.#fullRatio(options, device), options.maxPixels);
  }

  /** The view of a moving sky with `count: 'auto'`, which the governor holds to `mostPixels`. */
  shedView(options: ResolvedOptions, device: Device, mostPixels: number): View {
    const ratio = this.#movingRatio(options, device);
    const allowed = Math.max(Math.sqrt(mostPixels / this.#area), 1);
    return this.#view(Math.min(ratio, allowed), options.maxPixels);
  }

  get #area(): number {
    return (this.#page.width || 1) * (this.#page.height || 1);
  }

  #fullRatio({ pixelRatio, maxPixels }: ResolvedOptions, { longestSide }: Device): number {
    const { width, height, devicePixelRatio } = this.#page;
    return Math.min(
      devicePixelRatio,
      pixelRatio,
      Math.sqrt(maxPixels / this.#area),
      (longestSide - 2 * GUARD) / Math.max(width, height, 1),
    );
  }

  #movingRatio(options: ResolvedOptions, device: Device): number {
    return Math.min(this.#fullRatio(options, device), device.mostPixelRatio);
  }

  #view(ratio: number, maxPixels: number): View {
    const [width, height] = this.#bufferSize(ratio, maxPixels);
    const skyHeight = (height * (this.#skyHeight || 1)) / (this.#page.height || 1);
    const pixelRatio = width / (this.#page.width || 1);
    this.#last = keepIfSame(this.#last, { width, height, skyHeight, pixelRatio });
    return this.#last;
  }

  #bufferSize(ratio: number, maxPixels: number): Point {
    const { width, height, devicePixels, devicePixelRatio } = this.#page;
    const scaled = (round: (pixels: number) => number): Point => [
      Math.max(round((width || 1) * ratio), 1),
      Math.max(round((height || 1) * ratio), 1),
    ];
    const rounded = scaled(Math.round);
    // Emulated displays report sizes that are far off, which rounding never is.
    const isNear = (side: number, axis: number): boolean =>
      side > 0 && Math.abs(side - rounded[axis]) < 2;
    const size = ratio === devicePixelRatio && devicePixels?.every(isNear) ? devicePixels : rounded;
    return size[0] * size[1] > maxPixels ? scaled(Math.floor) : size;
  }
}
