import { withCommas } from '../options/suggest.js';
import type { Options } from '../options/table.js';
import { checkChoice, checkNumber } from '../options/validate.js';
import { demandOpaque, readDesign } from './design.js';
import type { Design } from './design.js';
import { TileRenderer } from './tile-renderer.js';
import { exportLimits } from './limits.js';
import { encodeVideo } from './encoder.js';
import { findEncoding } from './find-encoding.js';
import { enqueue } from './queue.js';
import { checkSettings, sizeOf, viewOf } from './settings.js';
import type { ExportSettings } from './settings.js';
import type { Keyframes } from './story.js';
import { FORMAT_NAMES } from './video-spec.js';
import type { VideoFormat, VideoSpec } from './video-spec.js';
import { unlessAborted } from './waiting.js';

export type { VideoFormat };

export interface VideoSettings extends ExportSettings {
  /** The length. By default it is the options' `loop`, or 10 without one. */
  seconds?: number | undefined;
  /** Frames a second, 30 by default. */
  fps?: number | undefined;
  /** `webm` by default. */
  format?: VideoFormat | undefined;
  /**
   * The bits a second to aim for. The default suits a page's background: 12 million for 1080p
   * at 30 fps. `Infinity` keeps the faintest stars, however large that makes the file.
   */
  bitrate?: number | undefined;
  /** As for `setKeyframes`. They run over the video's length, and need `starfield-gl/story`. */
  keyframes?: Keyframes | null | undefined;
}

/** The default bit rate for 1080p at 30 fps. */
const BITRATE_AT_1080P = 12e6;
const LOWEST_BITRATE = 10_000;
/** Keyframes change how hard the sky is to encode, so the bit rate is fitted in several parts. */
const FRAMES_A_SECTION = 24;
const MOST_SECTIONS = 12;

/** Twice the pixels or frames need less than twice the bits, as neighbours are more alike. */
const defaultBitrate = (pixelsASecond: number): number =>
  Math.max(BITRATE_AT_1080P * (pixelsASecond / (1920 * 1080 * 30)) ** 0.75, LOWEST_BITRATE);

interface Plan {
  design: Design;
  spec: VideoSpec;
  /** Frames in each second of the sky's time. */
  rate: number;
  /** The index of the frame at which the keyframes end. */
  end: number;
}

async function planVideo(options: Options, settings: VideoSettings): Promise<Plan> {
  checkSettings(settings, ['fps', 'format', 'bitrate', 'keyframes']);
  const { fps = 30, format = 'webm', keyframes, signal } = settings;
  checkChoice('format', format, Object.keys(FORMAT_NAMES));
  checkNumber('fps', fps, 1, exportLimits.fps);
  const view = viewOf(settings, 'video', exportLimits.videoSide);
  const { width, height } = view;
  if (width * height > exportLimits.videoPixels) {
    throw new RangeError(
      `A video holds up to ${withCommas(exportLimits.videoPixels)} pixels, which is 4K; got ${sizeOf(view)}.`,
    );
  }
  const { bitrate = defaultBitrate(width * height * fps) } = settings;
  if (bitrate !== Infinity) checkNumber('bitrate', bitrate, LOWEST_BITRATE, exportLimits.bitrate);
  const design = await readDesign(options, view, { keyframes, signal });
  if (format === 'mp4') {
    demandOpaque(design, 'MP4', 'WebM');
    if (width % 2 || height % 2) {
      throw new RangeError(`MP4 needs an even width and height; got ${sizeOf(view)}.`);
    }
  }
  const { loop } = design.start.layout;
  const { seconds = loop || 10 } = settings;
  const lengthName = settings.seconds === undefined ? "A video's loop" : 'seconds';
  checkNumber(lengthName, seconds, 0.01, exportLimits.videoSeconds);
  if (loop && loop * fps < 2) {
    throw new RangeError(
      `A video's loop must last at least two frames, which is ${Number((2 / fps).toPrecision(3))} seconds at ${fps} fps; got ${loop}.`,
    );
  }
  const frames = Math.max(Math.round(seconds * fps), 1);
  // A video of whole loops is fitted to its whole frames, so that the step from its last frame to
  // its first is like any other.
  const loops = loop && seconds / loop;
  const wraps = loops > 0.5 && Math.abs(loops - Math.round(loops)) < 1e-6;
  const rate = wraps ? frames / seconds : fps;
  const { opaque, openStory } = design;
  const sections = openStory ? Math.min(Math.ceil(frames / FRAMES_A_SECTION), MOST_SECTIONS) : 1;
  // In a loop, the last keyframe falls on the first frame of the next turn.
  const end = wraps ? frames : Math.max(frames - 1, 1);
  return {
    design,
    rate,
    end,
    spec: { format, width, height, fps, frames, bitrate, opaque, sections },
  };
}

/** Whether this page can encode the format, at a common size. */
export async function canRenderVideo(format: VideoFormat = 'webm'): Promise<boolean> {
  const { spec } = await planVideo({}, { format, width: 1280, height: 720 });
  return findEncoding(spec).then(
    () => true,
    () => false,
  );
}

/** Draws every frame at its exact time, however long that takes, and gives the video as a file. */
export async function renderVideo(
  options: Options = {},
  settings: VideoSettings = {},
): Promise<Blob> {
  const { design, spec, rate, end } = await planVideo(options, settings);
  const { signal, onProgress } = settings;
  const encoding = await unlessAborted(findEncoding(spec, signal), signal);

  return enqueue(async () => {
    // One tile where the GPU allows it: the painter sets itself up afresh for each.
    const renderer = new TileRenderer(design, exportLimits.videoSide, signal);
    const story = design.openStory?.();
    const draw = async (index: number): Promise<TileRenderer> => {
      const seconds = index / rate;
      const frame = story
        ? await story.frameAt(seconds, index / end, signal)
        : design.frameAt(seconds);
      await renderer.draw(frame);
      return renderer;
    };
    try {
      onProgress?.(0);
      const file = await encodeVideo(encoding, draw, (done) => onProgress?.(done / spec.frames));
      onProgress?.(1);
      return file;
    } finally {
      renderer.close();
      story?.close();
    }
  }, signal);
}
