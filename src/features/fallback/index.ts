import { offered } from '../../contract/feature.js';
import type { Feature } from '../../contract/feature.js';
import { hash, luminosity, megapixels, shapeOf } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';

/** Canvas 2D costs script time for each star, so it draws only the brightest. */
const MOST_STARS = 6000;

/** The sky for a browser with no WebGL2: still, and in the same colours. Returns the count. */
function paintWithoutWebGl(canvas: HTMLCanvasElement | OffscreenCanvas, frame: Frame): number {
  const { view, layout, look, count } = frame;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D | null;
  if (!context) return 0;
  const css = ([r, g, b, a]: readonly number[], scale: number): string =>
    `rgba(${r * scale},${g * scale},${b * scale},${a})`;
  context.save();
  context.clearRect(0, 0, view.width, view.height);

  const stars = Math.min(count.target, MOST_STARS);
  for (let rank = 0; rank < stars; rank++) {
    const place = hash(rank + hash(layout.seed + 1));
    const slot = 4 * (hash(place) & 31);
    const light = shapeOf(layout).alike ? 0.8 : luminosity(rank / megapixels(view)) ** 0.29;
    const radius = (light * look.size * view.pixelRatio) / 2.4;
    context.fillStyle = css(look.colors.slice(slot, slot + 4), 255);
    context.globalAlpha = Math.min(1, light * look.brightness);
    context.beginPath();
    context.arc(
      ((place & 0xffff) / 65536) * view.width,
      ((place >>> 16) / 65536) * view.skyHeight,
      radius,
      0,
      2 * Math.PI,
    );
    context.fill();
  }
  for (const draw of offered('drawIn2d')) draw(context, frame);
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = css(look.background, 255 / (look.background[3] || 1));
  context.fillRect(0, 0, view.width, view.height);
  context.restore();
  return stars;
}

export const fallback: Feature = { name: 'fallback', offers: { paintWithoutWebGl } };
