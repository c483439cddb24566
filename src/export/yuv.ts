// Firefox turns RGB into YUV by the BT.601 matrix, and then labels the video BT.709, which shifts
// every strong colour. Such a browser is given frames that are BT.709 already.

export const YUV_COLOR_SPACE = {
  matrix: 'bt709',
  primaries: 'bt709',
  transfer: 'iec61966-2-1',
  fullRange: false,
} as const;

/** BT.709's shares of luma. */
const RED = 0.2126;
const BLUE = 0.0722;
const GREEN = 1 - RED - BLUE;
/** Video leaves a margin at both ends of a byte. */
const BLACK = 16;
const LUMA_SCALE = 219 / 255;
const CHROMA_SCALE = 224 / 255;

const lumaAt = (rgba: Uint8ClampedArray, at: number): number =>
  RED * rgba[at] + GREEN * rgba[at + 1] + BLUE * rgba[at + 2];

/** The planes of I420: luma, then blue and red chroma at half the size. I420A adds alpha. */
export function toYuv({ data, width, height }: ImageData, withAlpha: boolean): Uint8ClampedArray {
  const pixels = width * height;
  const chromaWidth = Math.ceil(width / 2);
  const chromaHeight = Math.ceil(height / 2);
  const blueStart = pixels;
  const redStart = blueStart + chromaWidth * chromaHeight;
  const alphaStart = redStart + chromaWidth * chromaHeight;
  const planes = new Uint8ClampedArray(alphaStart + (withAlpha ? pixels : 0));

  for (let pixel = 0; pixel < pixels; pixel++) {
    planes[pixel] = BLACK + LUMA_SCALE * lumaAt(data, 4 * pixel);
    if (withAlpha) planes[alphaStart + pixel] = data[4 * pixel + 3];
  }
  for (let row = 0; row < chromaHeight; row++) {
    for (let column = 0; column < chromaWidth; column++) {
      let blueOverLuma = 0;
      let redOverLuma = 0;
      for (let corner = 0; corner < 4; corner++) {
        // At an odd edge, the last pixel counts twice.
        const x = Math.min(2 * column + (corner % 2), width - 1);
        const y = Math.min(2 * row + Math.floor(corner / 2), height - 1);
        const at = 4 * (y * width + x);
        const luma = lumaAt(data, at);
        blueOverLuma += (data[at + 2] - luma) / 4;
        redOverLuma += (data[at] - luma) / 4;
      }
      const block = row * chromaWidth + column;
      planes[blueStart + block] = 128 + (CHROMA_SCALE * blueOverLuma) / (2 * (1 - BLUE));
      planes[redStart + block] = 128 + (CHROMA_SCALE * redOverLuma) / (2 * (1 - RED));
    }
  }
  return planes;
}

/** In a key frame of VP9's profile 0, the top three bits of this byte name the colour matrix. */
const VP9_MATRIX_BYTE = 4;
const VP9_BT709 = 2;

/** Some players believe a VP9 stream's own header over its file's, and Firefox leaves it blank. */
export function labelVp9KeyFrame(bytes: Uint8Array): void {
  bytes[VP9_MATRIX_BYTE] = (VP9_BT709 << 5) | (bytes[VP9_MATRIX_BYTE] & 0b11111);
}
