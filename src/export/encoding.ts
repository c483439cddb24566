import type { VideoCodec } from 'mediabunny';
import type { Mediabunny } from './mediabunny.js';
import type { QuantizerRange } from './rate-control.js';
import type { VideoSpec } from './video-spec.js';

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
