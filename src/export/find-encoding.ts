import type { VideoCodec } from 'mediabunny';
import { messageOf } from '../options/suggest.js';
import type { Encoding } from './encoding.js';
import { qualityOf } from './frames.js';
import { loadMediabunny } from './mediabunny.js';
import { keepsAlpha, obeysQuantizer, shiftsColors } from './probe.js';
import type { QuantizerRange } from './rate-control.js';
import { sizeOf } from './settings.js';
import { FORMAT_NAMES } from './video-spec.js';
import type { VideoFormat, VideoSpec } from './video-spec.js';

interface Mode {
  codec: VideoCodec;
  quantizers?: QuantizerRange;
}

/** Each format's codecs and their modes, best first. A mode with no quantisers takes a bit rate. */
const MODES: Record<VideoFormat, Mode[]> = {
  webm: [
    { codec: 'vp9', quantizers: { finest: 48, coarsest: 255 } },
    // Older browsers take VP9's quantiser up to 63.
    { codec: 'vp9', quantizers: { finest: 12, coarsest: 63 } },
    { codec: 'vp9' },
    { codec: 'vp8' },
  ],
  mp4: [{ codec: 'avc', quantizers: { finest: 18, coarsest: 51 } }, { codec: 'avc' }],
};

async function works(encoding: Encoding): Promise<boolean> {
  const { bunny, codec, quantizers } = encoding;
  const { width, height, fps } = encoding.spec;
  const quality = qualityOf(encoding, quantizers?.coarsest);
  return (
    (await bunny.canEncodeVideo(codec, { width, height, frameRate: fps, quality })) &&
    (await obeysQuantizer(encoding)) &&
    (await keepsAlpha(encoding))
  );
}

function describeRefusal(spec: VideoSpec): string {
  const video = `${FORMAT_NAMES[spec.format]} at ${sizeOf(spec)}`;
  const otherFormat = spec.format === 'mp4' ? 'webm' : 'mp4';
  return spec.opaque
    ? `This browser cannot encode ${video}. Try format "${otherFormat}", or another size.`
    : `This browser cannot encode transparent ${video}. Try an opaque background, or another size.`;
}

/** Finds the best way to encode the video, or throws the reason why there is none. */
export async function findEncoding(spec: VideoSpec, signal?: AbortSignal): Promise<Encoding> {
  if (!globalThis.isSecureContext) {
    throw new Error('Video needs a secure page: open it over https, or from localhost.');
  }
  if (!globalThis.VideoEncoder) throw new Error('Video needs WebCodecs, which this browser lacks.');
  // WebKitGTK crashes if an encoder is the first to use GStreamer (WebKit bug 320327), so a
  // question to the decoder starts it.
  await VideoDecoder.isConfigSupported({ codec: 'vp8' });
  const bunny = await loadMediabunny();

  let cause: unknown;
  for (const { codec, quantizers } of MODES[spec.format]) {
    signal?.throwIfAborted();
    const encoding = { bunny, spec, codec, quantizers, needsYuv: false, signal };
    try {
      if (await works(encoding)) return { ...encoding, needsYuv: await shiftsColors(encoding) };
    } catch (error) {
      // The next mode may have another encoder.
      cause ??= error;
    }
  }
  const reason = cause ? ` ${messageOf(cause)}` : '';
  throw new Error(describeRefusal(spec) + reason, { cause });
}
