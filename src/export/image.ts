import type { Options } from '../options/table.js';
import { checkChoice, checkSeconds } from '../options/validate.js';
import { demandOpaque, readDesign } from './design.js';
import { TileRenderer } from './tile-renderer.js';
import { exportLimits } from './limits.js';
import { enqueue } from './queue.js';
import { checkSettings, viewOf } from './settings.js';
import type { ExportSettings } from './settings.js';
import { unlessAborted } from './waiting.js';

const NAMES = { 'image/png': 'PNG', 'image/jpeg': 'JPEG', 'image/webp': 'WebP' };
/** The browsers' defaults, from 0.8 to 0.92, smear the faintest stars. */
const QUALITY = 0.95;
/** Small enough that one tile holds the GPU briefly, and its buffers fit any device. */
const TILE_SIDE = 2048;
/** The share of the progress that is drawing. The browser's encoder reports none. */
const DRAWING = 0.9;

/**
 * Features' methods, and the settings that are their arguments. A feature's entry declares the
 * settings' types, and without that entry its method throws an error which names the import.
 */
const SETTERS = { setStars: ['stars'], setLines: ['lines', 'lineStyle'] };
type Setter = (...values: unknown[]) => void;

export type ImageType = keyof typeof NAMES;

export interface ImageSettings extends ExportSettings {
  /** The time to show, as for `seek`. 0 by default. */
  seconds?: number | undefined;
  /** `image/png` by default. */
  type?: ImageType | undefined;
}

/** A browser gives PNG, with no word, for a type that it cannot write. */
async function checkEncoder(type: ImageType): Promise<void> {
  const sample = new OffscreenCanvas(1, 1);
  sample.getContext('2d');
  if ((await sample.convertToBlob({ type })).type === type) return;
  throw new Error(`This browser cannot encode ${NAMES[type]}. Use image/png.`);
}

/** Draws one frame of the sky at any size, away from the page, and gives it as a file. */
export async function renderImage(
  options: Options = {},
  settings: ImageSettings = {},
): Promise<Blob> {
  checkSettings(settings, ['type', ...Object.values(SETTERS).flat()]);
  const { seconds = 0, type = 'image/png', signal, onProgress } = settings;
  checkSeconds(seconds);
  checkChoice('type', type, Object.keys(NAMES));
  const longestSide = type === 'image/webp' ? exportLimits.webpSide : exportLimits.imageSide;
  const view = viewOf(settings, NAMES[type], longestSide);
  function setUp(methods: object): void {
    for (const [method, names] of Object.entries(SETTERS)) {
      const values = names.map((name) => settings[name as keyof ImageSettings]);
      if (values[0] != null) (methods as Record<string, Setter>)[method](...values);
    }
  }
  const design = await readDesign(options, view, { setUp, signal });
  if (type === 'image/jpeg') demandOpaque(design, 'JPEG', 'PNG or WebP');
  await unlessAborted(checkEncoder(type), signal);

  return enqueue(async () => {
    const renderer = new TileRenderer(design, TILE_SIDE, signal);
    try {
      onProgress?.(0);
      await renderer.draw(design.frameAt(seconds), (share) => onProgress?.(DRAWING * share));
      const file = await unlessAborted(
        renderer.canvas.convertToBlob({ type, quality: QUALITY }),
        signal,
      );
      onProgress?.(1);
      return file;
    } finally {
      renderer.close();
    }
  }, signal);
}
