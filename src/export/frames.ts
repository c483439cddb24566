// Encodes frames with WebCodecs, and has mediabunny put them in a file.
import type { EncodedPacket, Quality, Target, VideoSample } from 'mediabunny';
import { messageOf } from '../options/suggest.js';
import type { Encoding } from './encoding.js';
import { exportLimits } from './limits.js';
import type { VideoSpec } from './video-spec.js';
import { unlessAborted } from './waiting.js';
import { labelVp9KeyFrame, toYuv, YUV_COLOR_SPACE } from './yuv.js';

/** A coarse key frame has blotches of colour, which would flash at each turn of a loop. */
const KEY_QUANTIZER_SHARE = 0.7;
/** What a dense sky needs in each frame to keep its faintest stars. */
const MOST_BITS_A_PIXEL = 3;
/** A key frame redraws all the fine detail at once, which shows as a pulse, so they are rare. */
const KEY_FRAME_SECONDS = 30;

/** One run of an encoder. */
export interface Run {
  frames: number;
  /** The run closes each sample that this gives. */
  sampleAt(index: number): Promise<VideoSample> | VideoSample;
  /** One for each equal section of the run. There is none for an encoder that takes a bit rate. */
  quantizers: (number | undefined)[];
  /** Where the file goes. A trial has none. */
  target?: Target;
  onPacket?(packet: EncodedPacket, config: VideoDecoderConfig | undefined): void;
}

/** The bit rate to give an encoder that takes no quantiser. */
function streamBitrate({ width, height, fps, bitrate, opaque }: VideoSpec): number {
  if (bitrate === Infinity) {
    return Math.min(Math.ceil(MOST_BITS_A_PIXEL * width * height * fps), exportLimits.bitrate);
  }
  // Alpha is a second stream, which gets the same bit rate as the colour.
  return Math.ceil(opaque ? bitrate : bitrate / 2);
}

export const qualityOf = ({ bunny, spec }: Encoding, quantizer: number | undefined): Quality =>
  new bunny.Quality(quantizer ? { quantizer } : { bitrate: streamBitrate(spec) });

/** The frame with this index, from a canvas or from pixels that are not premultiplied. */
export function sampleOf(
  { bunny, spec, needsYuv }: Encoding,
  picture: OffscreenCanvas | ImageData,
  index: number,
): VideoSample {
  const timing = { timestamp: index / spec.fps, duration: 1 / spec.fps };
  if (!('data' in picture)) return new bunny.VideoSample(picture, timing);
  const frame = { ...timing, codedWidth: picture.width, codedHeight: picture.height };
  if (!needsYuv) return new bunny.VideoSample(picture.data, { ...frame, format: 'RGBA' });
  return new bunny.VideoSample(toYuv(picture, !spec.opaque), {
    ...frame,
    format: spec.opaque ? 'I420' : 'I420A',
    colorSpace: YUV_COLOR_SPACE,
  });
}

function frameOptions(
  { spec, codec, quantizers }: Encoding,
  index: number,
  quantizer: number | undefined,
): VideoEncoderEncodeOptions {
  const keyFrame = index % Math.round(KEY_FRAME_SECONDS * spec.fps) === 0;
  if (!quantizer || !quantizers) return { keyFrame };
  const finer = Math.max(Math.round(KEY_QUANTIZER_SHARE * quantizer), quantizers.finest);
  return { keyFrame, [codec]: { quantizer: keyFrame ? finer : quantizer } };
}

function blameEncoder(cause: unknown, opaque: boolean): never {
  // mediabunny splits off alpha in a worker, and a worker that is blocked gives no reason.
  const hint = opaque
    ? ''
    : ' Under a content security policy, transparency needs `worker-src blob:`.';
  throw new Error(`The video encoder failed: ${messageOf(cause)}${hint}`, { cause });
}

/** Gives the size of each encoded frame, in bytes. */
export async function encodeFrames(encoding: Encoding, run: Run): Promise<number[]> {
  const { bunny, codec, needsYuv, signal } = encoding;
  const { format, fps, opaque } = encoding.spec;
  const { frames, quantizers, target = new bunny.NullTarget() } = run;
  const sizes: number[] = [];
  const fail = (cause: unknown): never => blameEncoder(cause, opaque);

  const source = new bunny.VideoSampleSource({
    codec,
    quality: qualityOf(encoding, quantizers[0]),
    alpha: opaque ? 'discard' : 'keep',
    // This comes before the packet is written to the file.
    onEncodedPacket(packet, meta) {
      sizes.push(packet.byteLength + (packet.sideData.alpha?.byteLength ?? 0));
      if (needsYuv && meta?.decoderConfig) meta.decoderConfig.colorSpace = YUV_COLOR_SPACE;
      if (needsYuv && codec === 'vp9' && packet.type === 'key') labelVp9KeyFrame(packet.data);
      run.onPacket?.(packet, meta?.decoderConfig);
    },
  });
  const container =
    format === 'mp4'
      ? new bunny.Mp4OutputFormat({ fastStart: 'reserve' })
      : new bunny.WebMOutputFormat();
  const output = new bunny.Output({ format: container, target });
  output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frames });
  try {
    await output.start();
    for (let index = 0; index < frames; index++) {
      const sample = await run.sampleAt(index);
      const section = Math.floor((index * quantizers.length) / frames);
      const options = frameOptions(encoding, index, quantizers[section]);
      // This waits while the encoder is behind, so that frames do not pile up in memory.
      const added = source.add(sample, options).catch(fail);
      await unlessAborted(added, signal).finally(() => sample.close());
    }
    await unlessAborted(output.finalize().catch(fail), signal);
  } finally {
    if (output.state === 'started') await output.cancel();
  }
  if (sizes.length < frames) {
    throw new Error(`The encoder dropped ${frames - sizes.length} of ${frames} frames.`);
  }
  return sizes;
}
