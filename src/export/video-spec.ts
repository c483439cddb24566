import type { VideoCodec } from 'mediabunny';
import type { Mediabunny } from './mediabunny.js';
import type { QuantizerRange } from './rate-control.js';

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

/** One way to encode one video. */
export interface Encoding {
  bunny: Mediabunny;
  spec: VideoSpec;
  codec: VideoCodec;
  /** Missing where the encoder takes a bit rate and no quantiser. */
  quantizers: QuantizerRange | undefined;
  /** Whether the frames must be given as YUV, since the browser would convert them wrongly. */
  needsYuv: boolean;
  signal: AbortSignal | undefined;
}
