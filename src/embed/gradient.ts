import { quote } from '../options/suggest.js';

/**
 * Has the browser paint a CSS gradient as it would on a page, by way of HTML inside an SVG image.
 * The size is in the image's pixels.
 */
export async function paintGradient(
  css: string,
  { width, height, pixelRatio }: { width: number; height: number; pixelRatio: number },
): Promise<HTMLImageElement> {
  // A box is snapped to whole CSS pixels, so it is laid out in those and stretched to fit.
  const [across, down] = [width, height].map((side) => Math.max(Math.round(side / pixelRatio), 1));
  const box = document.createElement('div');
  Object.assign(box.style, { backgroundImage: css, height: '100%' });
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${across} ${down}" preserveAspectRatio="none">` +
    `<foreignObject width="${across}" height="${down}">${new XMLSerializer().serializeToString(box)}</foreignObject></svg>`;
  const image = new Image();
  // An image from a blob: address would taint the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode().catch(() => {
    throw new Error(`To paint ${quote(css)}, the content security policy needs "img-src data:".`);
  });
  return image;
}
