// A browser may accept an encoder's settings and then ignore them, so each is tried on one frame.
// Noise hardly compresses, and so the size of a frame of it shows how much detail is really kept.
import { hash } from '../sky/stars.js';
import type { Encoding } from './encoding.js';
import { encodeFrames, sampleOf } from './frames.js';
import type { Run } from './frames.js';

/** Large enough for most hardware encoders, and quick for a software one. */
const SIDE = 256;
/** The finest quantiser must give at least this many times the bytes of the coarsest. */
const LEAST_SIZE_RATIO = 1.25;
const LEAST_ALPHA_BITS_A_PIXEL = 2;
/** The wrong colour matrix moves this green by 28 levels, and compression by 2 or so. */
const TEST_COLOR = [32, 224, 64, 255];
const MOST_COLOR_ERROR = 12;

interface Trial extends Pick<Run, 'onPacket'> {
  opaque: boolean;
  quantizer: number | undefined;
  /** Gives each byte of the frame's RGBA pixels. */
  byteAt(pixel: number, channel: number): number;
}

/** Encodes one small frame, and gives its size in bytes. */
async function tryFrame(encoding: Encoding, trial: Trial): Promise<number> {
  const { opaque, quantizer, byteAt, onPacket } = trial;
  const spec = { ...encoding.spec, width: SIDE, height: SIDE, fps: 30, bitrate: Infinity, opaque };
  const small = { ...encoding, spec };
  const picture = new ImageData(SIDE, SIDE);
  picture.data.set(picture.data.map((_, at) => byteAt(Math.floor(at / 4), at % 4)));
  const sampleAt: Run['sampleAt'] = (index) => sampleOf(small, picture, index);
  const [bytes] = await encodeFrames(small, {
    frames: 1,
    sampleAt,
    quantizers: [quantizer],
    onPacket,
  });
  return bytes;
}

const noise = (pixel: number): number => hash(pixel) & 255;

/** Firefox takes a quantiser, and encodes the same bytes whatever its value. */
export async function obeysQuantizer(encoding: Encoding): Promise<boolean> {
  if (!encoding.quantizers) return true;
  const { finest, coarsest } = encoding.quantizers;
  const byteAt: Trial['byteAt'] = (pixel, channel) => (channel === 3 ? 255 : noise(pixel));
  const fine = await tryFrame(encoding, { opaque: true, quantizer: finest, byteAt });
  const coarse = await tryFrame(encoding, { opaque: true, quantizer: coarsest, byteAt });
  return fine > LEAST_SIZE_RATIO * coarse;
}

/** WebKitGTK gives alpha next to no bits whatever the bit rate, which wipes out most stars. */
export async function keepsAlpha(encoding: Encoding): Promise<boolean> {
  if (encoding.spec.opaque) return true;
  const bytes = await tryFrame(encoding, {
    opaque: false,
    quantizer: encoding.quantizers?.finest,
    byteAt: (pixel, channel) => (channel === 3 ? noise(pixel) : 255),
  });
  return 8 * bytes > LEAST_ALPHA_BITS_A_PIXEL * SIDE * SIDE;
}

/** The colour that this browser plays a key frame of one colour as. */
async function playedColor(
  chunk: EncodedVideoChunk,
  config: VideoDecoderConfig,
): Promise<Uint8ClampedArray> {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  function output(frame: VideoFrame): void {
    context.drawImage(frame, 0, 0);
    frame.close();
  }
  // An error also rejects `flush`.
  const decoder = new VideoDecoder({ output, error() {} });
  try {
    decoder.configure(config);
    decoder.decode(chunk);
    await decoder.flush();
  } finally {
    if (decoder.state !== 'closed') decoder.close();
  }
  return context.getImageData(0, 0, 1, 1).data;
}

/** Whether a colour comes back wrong from the encoder. It is false where that cannot be tried. */
export async function shiftsColors(encoding: Encoding): Promise<boolean> {
  let chunk: EncodedVideoChunk | undefined;
  let config: VideoDecoderConfig | undefined;
  try {
    await tryFrame(encoding, {
      opaque: true,
      quantizer: encoding.quantizers?.finest,
      byteAt: (_, channel) => TEST_COLOR[channel],
      onPacket(packet, decoderConfig) {
        chunk = packet.toEncodedVideoChunk();
        config = decoderConfig;
      },
    });
    if (!chunk || !config) return false;
    const played = await playedColor(chunk, config);
    return TEST_COLOR.some((level, at) => Math.abs(played[at] - level) > MOST_COLOR_ERROR);
  } catch {
    return false;
  }
}
