/** Sizes are the file's, in pixels. */
export const exportLimits = Object.freeze({
  imageSide: 16_384,
  /** The format has 14 bits for a side. */
  webpSide: 16_383,
  videoSide: 4096,
  videoPixels: 4096 * 2160,
  videoSeconds: 600,
  fps: 60,
  /** In bits a second: the most that H.264's level 5.2 allows. Few players go beyond it. */
  bitrate: 240_000_000,
  pixelRatio: 64,
});
