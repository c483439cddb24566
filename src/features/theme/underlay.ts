import { paintGradient } from '../../contract/page.js';

/** A PNG of the stars over a CSS gradient, laid out as it is on a canvas this many CSS pixels wide. */
export async function underlay(stars: Blob, gradient: string, cssWidth: number): Promise<Blob> {
  const bitmap = await createImageBitmap(stars);
  const { width, height } = bitmap;
  const image = await paintGradient(gradient, { width, height, pixelRatio: width / cssWidth });
  const canvas = new OffscreenCanvas(width, height);
  for (const picture of [image, bitmap]) canvas.getContext('2d')?.drawImage(picture, 0, 0);
  return canvas.convertToBlob();
}
