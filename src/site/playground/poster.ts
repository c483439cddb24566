import type { Options } from '../../options/table.js';
import { loadFeaturesFor } from './features.js';

/** In CSS pixels. `cover` fits it to any box, and it shows only until the first frame. */
const SIZE = { width: 1280, height: 720, pixelRatio: 0.75 };
/** A poster competes with the page's own content for the network. */
const AIM_BYTES = 50_000;
const QUALITIES = [0.8, 0.6, 0.4, 0.25, 0.1];

/** A small WebP of the design's first frame, or a JPEG where the browser cannot write WebP. */
export async function makePoster(options: Options): Promise<Blob> {
  await loadFeaturesFor(options);
  const { renderImage } = await import('../../entries/export.js');
  const picture = await createImageBitmap(await renderImage(options, SIZE));
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  picture.close();
  const [best, ...lower] = QUALITIES;
  let file = await canvas.convertToBlob({ type: 'image/webp', quality: best });
  // A browser gives PNG for a type that it cannot write.
  if (file.type !== 'image/webp') {
    file = await canvas.convertToBlob({ type: 'image/jpeg', quality: best });
  }
  for (const quality of lower) {
    if (file.size <= AIM_BYTES) break;
    file = await canvas.convertToBlob({ type: file.type, quality });
  }
  return file;
}
