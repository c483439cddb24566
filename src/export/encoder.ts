import type { VideoSample } from 'mediabunny';
import { fillClearPixels } from './alpha.js';
import { BlobWriter } from './blob-writer.js';
import type { Encoding } from './encoding.js';
import { encodeFrames, sampleOf } from './frames.js';
import { estimateBytes, finestQuantizer, TRIAL_FRAMES } from './rate-control.js';
import type { TileRenderer } from './tile-renderer.js';
import { unlessAborted } from './waiting.js';

const CHUNK_BYTES = 2 ** 21;

/** Draws the frame with this index, and gives the renderer that holds it. */
export type DrawFrame = (index: number) => Promise<TileRenderer>;

function capture(encoding: Encoding, renderer: TileRenderer, index: number): VideoSample {
  const { opaque, bitrate } = encoding.spec;
  if (opaque && !encoding.needsYuv) return sampleOf(encoding, renderer.canvas, index);
  // A canvas's colours are premultiplied by alpha, and a player would multiply them again.
  const pixels = renderer.readPixels();
  if (!opaque && bitrate !== Infinity) fillClearPixels(pixels.data);
  return sampleOf(encoding, pixels, index);
}

/** Finds the quantiser that gives the bit rate, by trials on a few frames from a section's middle. */
async function chooseQuantizer(
  encoding: Encoding,
  draw: DrawFrame,
  section: number,
): Promise<number | undefined> {
  const { bitrate, frames, fps, sections } = encoding.spec;
  const { quantizers } = encoding;
  if (!quantizers || bitrate === Infinity) return quantizers?.finest;

  const samples: VideoSample[] = [];
  async function fits(quantizer: number): Promise<boolean> {
    const sizes = await encodeFrames(encoding, {
      frames: samples.length,
      sampleAt: (index) => samples[index].clone(),
      quantizers: [quantizer],
    });
    return 8 * estimateBytes(sizes, frames) <= (bitrate * frames) / fps;
  }
  const length = Math.min(frames, TRIAL_FRAMES);
  const first = Math.floor(((frames - length) * (section + 0.5)) / sections);
  try {
    for (let index = 0; index < length; index++) {
      samples.push(capture(encoding, await draw(first + index), index));
    }
    return await finestQuantizer(quantizers, fits);
  } finally {
    for (const sample of samples) sample.close();
  }
}

/** `onFrame` is called with the number of frames that are done, before each one after the first. */
export async function encodeVideo(
  encoding: Encoding,
  draw: DrawFrame,
  onFrame: (done: number) => void,
): Promise<Blob> {
  const { format, frames, sections } = encoding.spec;
  const quantizers: (number | undefined)[] = [];
  for (let section = 0; section < sections; section++) {
    quantizers.push(await chooseQuantizer(encoding, draw, section));
  }
  const writer = new BlobWriter();
  const chunking = { chunked: true, chunkSize: CHUNK_BYTES };
  await encodeFrames(encoding, {
    frames,
    quantizers,
    target: new encoding.bunny.StreamTarget(writer.stream, chunking),
    async sampleAt(index) {
      if (index > 0) onFrame(index);
      return capture(encoding, await draw(index), index);
    },
  });
  return unlessAborted(writer.finish(`video/${format}`), encoding.signal);
}
