import core from '../../shaders/lib/core.glsl?raw';

/** The starfield's own 2 px sprite: a squared cosine along each axis, one pixel's worth of light. */
export const SPRITE_FRAGMENT = `${core}
void main() {
  gl_FragColor = vec4(coreProfile(2.0 * gl_PointCoord - 1.0));
}`;

/** The same sprite as a picture, for a library that draws textures. */
export function spriteImage(): HTMLCanvasElement {
  const side = 16;
  const profile = (pixel: number): number => Math.sin((Math.PI * (pixel + 0.5)) / side) ** 2;
  const image = new ImageData(side, side);
  for (let at = 0; at < side * side; at++) {
    image.data.set(
      [255, 255, 255, 255 * profile(at % side) * profile(Math.floor(at / side))],
      4 * at,
    );
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
