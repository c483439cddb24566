// The package's public types reach this file, so it must not name mediabunny, which is optional.

export const FORMAT_NAMES = { webm: 'WebM', mp4: 'MP4' };

export type VideoFormat = keyof typeof FORMAT_NAMES;

/** The video to make. */
export interface VideoSpec {
  format: VideoFormat;
  width: number;
  height: number;
  fps: number;
  frames: number;
  /** In bits a second, or `Infinity` for the highest quality. */
  bitrate: number;
  opaque: boolean;
  /** The equal parts that each get their own quantiser. A sky that never changes needs one. */
  sections: number;
}
