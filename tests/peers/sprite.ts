/** The starfield's own 2 px sprite: a smooth step along each axis, one pixel's worth of light. */
export const SPRITE_FRAGMENT = `void main() {
  vec2 inside = 1.0 - abs(2.0 * gl_PointCoord - 1.0);
  inside *= inside * (3.0 - 2.0 * inside);
  gl_FragColor = vec4(inside.x * inside.y);
}`;

/** The same sprite as a picture, for a library that draws textures. */
export function spriteImage(): HTMLCanvasElement {
  const side = 16;
  const profile = (pixel: number): number => {
    const inside = 1 - Math.abs((2 * pixel + 1) / side - 1);
    return inside * inside * (3 - 2 * inside);
  };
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
