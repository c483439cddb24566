import type { Quality, Target, VideoCodec, VideoSample } from 'mediabunny';
import { messageOf } from '../options/suggest.js';
import { fillClearPixels } from './alpha.js';
import { BlobWriter } from './blob-writer.js';
import { exportLimits } from './limits.js';
import { loadMediabunny } from './mediabunny.js';
import type { Mediabunny } from './mediabunny.js';
import { keepsDetail, noisePixels, obeysQuantizer, PROBE_SIZE } from './probe.js';
import { estimateBytes, finestQuantizer, TRIAL_FRAMES } from './rate-control.js';
import type { Range } from './rate-control.js';
import { sizeOf } from './settings.js';
import type { TileRenderer } from './tile-renderer.js';
import { unlessAborted } from './waiting.js';

export const FORMAT_NAMES = { webm: 'WebM', mp4: 'MP4' };

export type VideoFormat = keyof typeof FORMAT_NAMES;

/** Each format's codecs, best first. */
const CODECS: Record<VideoFormat, VideoCodec[]> = { webm: ['vp9', 'vp8'], mp4: ['avc'] };
/** The finest and coarsest quantisers to use. Older browsers take VP9's up to 63, not 255. */
const QUANTIZER_RANGES: Partial<Record<VideoCodec, Range[]>> = {
  vp9: [
    [48, 255],
    [12, 63],
  ],
  avc: [[18, 51]],
};
/** A coarse key frame has blotches of colour, which would flash at each turn of a loop. */
const KEY_QUANTIZER_SHARE = 0.7;
/** What a dense sky needs in each frame to keep its faintest stars. */
const MOST_BITS_A_PIXEL = 3;
/** A key frame redraws all the fine detail at once, which shows as a pulse, so they are rare. */
const KEY_FRAME_SECONDS = 30;
const CHUNK_BYTES = 2 ** 21;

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

/** Draws the frame with this index, and gives the renderer that holds it. */
export type DrawFrame = (index: number) => Promise<TileRenderer>;

interface Codec {
  name: VideoCodec;
  /** Missing where the encoder takes a bit rate and no quantiser. */
  quantizers: Range | undefined;
}

function blameEncoder(cause: unknown, opaque: boolean): never {
  // mediabunny splits off alpha in a worker, and a worker that is blocked gives no reason.
  const hint = opaque
    ? ''
    : ' Under a content security policy, transparency needs `worker-src blob:`.';
  throw new Error(`The video encoder failed: ${messageOf(cause)}${hint}`, { cause });
}

/** The bit rate to give an encoder that takes no quantiser. */
function streamBitrate({ width, height, fps, bitrate, opaque }: VideoSpec): number {
  if (bitrate === Infinity)
    return Math.min(Math.ceil(MOST_BITS_A_PIXEL * width * height * fps), exportLimits.bitrate);
  // Alpha is a second stream, which gets the same bit rate as the colour.
  return Math.ceil(opaque ? bitrate : bitrate / 2);
}

const qualityOf = (bunny: Mediabunny, spec: VideoSpec, quantizer: number | undefined): Quality =>
  new bunny.Quality(quantizer ? { quantizer } : { bitrate: streamBitrate(spec) });

/** Encodes one video with WebCodecs, and has mediabunny put it in a file. */
export class Encoder {
  readonly #bunny: Mediabunny;
  readonly #spec: VideoSpec;
  readonly #codec: Codec;
  readonly #signal: AbortSignal | undefined;

  /** Finds an encoder for the video, or throws the reason why there is none. */
  static async find(spec: VideoSpec, signal?: AbortSignal): Promise<Encoder> {
    if (!globalThis.isSecureContext)
      throw new Error('Video needs a secure page: open it over https, or from localhost.');
    if (!globalThis.VideoEncoder)
      throw new Error('Video needs WebCodecs, which this browser lacks.');
    // WebKitGTK crashes if an encoder is the first to use GStreamer (WebKit bug 320327), so a
    // question to the decoder starts it.
    await VideoDecoder.isConfigSupported({ codec: 'vp8' });
    const bunny = await loadMediabunny();
    const { format, width, height, fps, opaque } = spec;
    for (const name of CODECS[format]) {
      for (const quantizers of [...(QUANTIZER_RANGES[name] ?? []), undefined]) {
        const quality = qualityOf(bunny, spec, quantizers?.[1]);
        if (!(await bunny.canEncodeVideo(name, { width, height, frameRate: fps, quality })))
          continue;
        const encoder = new Encoder(bunny, spec, { name, quantizers }, signal);
        if (await encoder.#passesProbe()) return encoder;
      }
    }
    const other = format === 'mp4' ? 'webm' : 'mp4';
    throw new Error(
      opaque
        ? `This browser cannot encode ${FORMAT_NAMES[format]} at ${sizeOf(spec)}. Try format "${other}", or another size.`
        : `This browser cannot encode transparent ${FORMAT_NAMES[format]} at ${sizeOf(spec)}. Try an opaque background, or another size.`,
    );
  }

  private constructor(bunny: Mediabunny, spec: VideoSpec, codec: Codec, signal?: AbortSignal) {
    this.#bunny = bunny;
    this.#spec = spec;
    this.#codec = codec;
    this.#signal = signal;
  }

  /** `onFrame` is called with the number of frames that are done, before each one after the first. */
  async encode(draw: DrawFrame, onFrame: (done: number) => void): Promise<Blob> {
    const { format, frames, sections } = this.#spec;
    const quantizers: (number | undefined)[] = [];
    for (let section = 0; section < sections; section++)
      quantizers.push(await this.#chooseQuantizer(draw, section));
    const writer = new BlobWriter();
    const chunking = { chunked: true, chunkSize: CHUNK_BYTES };
    const target = new this.#bunny.StreamTarget(writer.stream, chunking);
    await this.#run(target, quantizers, frames, async (index) => {
      if (index) onFrame(index);
      return this.#sample(await draw(index), index);
    });
    return unlessAborted(writer.finish(`video/${format}`), this.#signal);
  }

  /** Whether the encoder does what it has agreed to. */
  async #passesProbe(): Promise<boolean> {
    const [finest, coarsest] = this.#codec.quantizers ?? [];
    if (finest) {
      const [fine, coarse] = await this.#noiseBytes(true, [finest, coarsest]);
      if (!obeysQuantizer(fine, coarse)) return false;
    }
    if (this.#spec.opaque) return true;
    const [alphaBytes] = await this.#noiseBytes(false, [finest]);
    return keepsDetail(alphaBytes);
  }

  /** The size of one frame of noise at each quantiser. */
  async #noiseBytes(opaque: boolean, quantizers: (number | undefined)[]): Promise<number[]> {
    const { NullTarget, VideoSample } = this.#bunny;
    const spec = { ...this.#spec, ...PROBE_SIZE, fps: 30, bitrate: Infinity, opaque };
    const layout = { format: 'RGBA', codedWidth: spec.width, codedHeight: spec.height } as const;
    const pixels = noisePixels(opaque);
    const noise = async (): Promise<VideoSample> =>
      new VideoSample(pixels, { ...layout, timestamp: 0, duration: 1 / spec.fps });
    const probe = new Encoder(this.#bunny, spec, this.#codec, this.#signal);
    const sizes: number[] = [];
    for (const quantizer of quantizers)
      sizes.push(...(await probe.#run(new NullTarget(), [quantizer], 1, noise)));
    return sizes;
  }

  async #chooseQuantizer(draw: DrawFrame, section: number): Promise<number | undefined> {
    const { NullTarget } = this.#bunny;
    const { bitrate, frames, fps, sections } = this.#spec;
    const { quantizers } = this.#codec;
    if (!quantizers || bitrate === Infinity) return quantizers?.[0];

    const samples: VideoSample[] = [];
    const fits = async (quantizer: number): Promise<boolean> => {
      const copy = async (index: number): Promise<VideoSample> => samples[index].clone();
      const sizes = await this.#run(new NullTarget(), [quantizer], samples.length, copy);
      return 8 * estimateBytes(sizes, frames) <= (bitrate * frames) / fps;
    };
    const length = Math.min(frames, TRIAL_FRAMES);
    const first = Math.floor(((frames - length) * (section + 0.5)) / sections);
    try {
      for (let index = 0; index < length; index++)
        samples.push(this.#sample(await draw(first + index), index));
      return await finestQuantizer(quantizers, fits);
    } finally {
      for (const sample of samples) sample.close();
    }
  }

  #sample(renderer: TileRenderer, index: number): VideoSample {
    const { width, height, fps, bitrate, opaque } = this.#spec;
    const timing = { timestamp: index / fps, duration: 1 / fps };
    if (opaque) return new this.#bunny.VideoSample(renderer.canvas, timing);
    // A canvas's colours are premultiplied by alpha, and a player would multiply them again.
    const pixels = renderer.readPixels().data;
    if (bitrate !== Infinity) fillClearPixels(pixels);
    const layout = { format: 'RGBA', codedWidth: width, codedHeight: height } as const;
    return new this.#bunny.VideoSample(pixels, { ...timing, ...layout });
  }

  #frameOptions(index: number, quantizer: number | undefined): VideoEncoderEncodeOptions {
    const { name, quantizers } = this.#codec;
    const keyFrame = index % Math.round(KEY_FRAME_SECONDS * this.#spec.fps) === 0;
    if (!quantizer || !quantizers) return { keyFrame };
    const finer = Math.max(Math.round(KEY_QUANTIZER_SHARE * quantizer), quantizers[0]);
    return { keyFrame, [name]: { quantizer: keyFrame ? finer : quantizer } };
  }

  /** Encodes frames into the target, and gives the size of each in bytes. */
  async #run(
    target: Target,
    bySection: (number | undefined)[],
    frames: number,
    sampleAt: (index: number) => Promise<VideoSample>,
  ): Promise<number[]> {
    const { Mp4OutputFormat, Output, VideoSampleSource, WebMOutputFormat } = this.#bunny;
    const { format, fps, opaque } = this.#spec;
    const sizes: number[] = [];
    const fail = (cause: unknown): never => blameEncoder(cause, opaque);
    const source = new VideoSampleSource({
      codec: this.#codec.name,
      quality: qualityOf(this.#bunny, this.#spec, bySection[0]),
      alpha: opaque ? 'discard' : 'keep',
      onEncodedPacket: ({ byteLength, sideData }) =>
        sizes.push(byteLength + (sideData.alpha?.byteLength ?? 0)),
    });
    const container =
      format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat();
    const output = new Output({ format: container, target });
    output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frames });
    try {
      await output.start();
      for (let index = 0; index < frames; index++) {
        const sample = await sampleAt(index);
        const section = Math.floor((index * bySection.length) / frames);
        const options = this.#frameOptions(index, bySection[section]);
        // This waits while the encoder is behind, so that frames do not pile up in memory.
        const added = source.add(sample, options).catch(fail);
        await unlessAborted(added, this.#signal).finally(() => sample.close());
      }
      await unlessAborted(output.finalize().catch(fail), this.#signal);
    } finally {
      if (output.state === 'started') await output.cancel();
    }
    if (sizes.length < frames)
      throw new Error(`The encoder dropped ${frames - sizes.length} of ${frames} frames.`);
    return sizes;
  }
}
