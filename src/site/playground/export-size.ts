// The size of an exported file, and how much of the sky it shows.
import { exportLimits } from '../../export/limits.js';
import { sizeOf } from '../../export/settings.js';
import { clamp } from '../../options/clamp.js';
import { withCommas } from '../../options/suggest.js';

export interface Size {
  width: number;
  height: number;
}

/** Stars are a few CSS pixels wide. Enlarged by more than this, they start to look coarse. */
const SHARP_PIXEL_RATIO = 2;
const LOWEST_PIXEL_RATIO = 0.1;

/** How much a video of this size must shrink to be within the limits. 1 or more if it fits. */
const scaleForVideo = ({ width, height }: Size): number =>
  Math.min(
    exportLimits.videoSide / Math.max(width, height),
    Math.sqrt(exportLimits.videoPixels / (width * height)),
  );

/** The screen's pixels, or as many as a video holds. The sides are even, as MP4 needs. */
export function screenSize(isVideo: boolean): Size {
  const even = (side: number, round: (value: number) => number): number => 2 * round(side / 2);
  const [width, height] = [screen.width, screen.height].map((side) =>
    even(side * devicePixelRatio, Math.round),
  );
  const scale = isVideo ? Math.min(scaleForVideo({ width, height }), 1) : 1;
  return { width: even(width * scale, Math.floor), height: even(height * scale, Math.floor) };
}

/** Refuses a size in the dialog's terms. The library's messages name settings that it hides. */
export function checkSize(size: Size, format: string): void {
  const { videoSide, videoPixels, webpSide } = exportLimits;
  if (['webm', 'mp4'].includes(format) && scaleForVideo(size) < 1) {
    const largest = sizeOf({ width: videoSide, height: videoPixels / videoSide });
    throw new RangeError(
      `${sizeOf(size)} is too large for a video, which holds up to ${largest}, either way up. Choose a smaller size, or save an image.`,
    );
  }
  if (format === 'webp' && Math.max(size.width, size.height) > webpSide) {
    throw new RangeError(
      `WebP holds up to ${withCommas(webpSide)} pixels a side. Choose a smaller size, or PNG.`,
    );
  }
}

/** A file that is upright where the window is wide, or the reverse, cannot hold the same picture. */
const isTurned = ({ width, height }: Size): boolean =>
  (width - height) * (innerWidth - innerHeight) < 0;

/**
 * The export settings for a file of this size. It covers as many CSS pixels as one sky has of the
 * window, so it is the same picture, sharper. A turned one covers more if its stars would be coarse.
 */
export function framing(size: Size, skies: number): Size & { pixelRatio: number } {
  const { width, height } = size;
  // The sky's own box would not do, as it shrinks on a phone while the panel is open.
  const area = (innerWidth * innerHeight) / skies;
  const highest = isTurned(size) ? SHARP_PIXEL_RATIO : exportLimits.pixelRatio;
  const pixelRatio = clamp(Math.sqrt((width * height) / area), LOWEST_PIXEL_RATIO, highest);
  return { width: width / pixelRatio, height: height / pixelRatio, pixelRatio };
}
