import { moveStars, settledStars } from './cpu-stars.js';
import { canvasPeer, HEIGHT, makeCanvas, WIDTH } from './peer.js';
import type { MakePeer } from './peer.js';

export const canvas2d: MakePeer = (count) => {
  const context = makeCanvas().getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const stars = settledStars(count);
  const draw = (): void => {
    moveStars(stars);
    context.clearRect(0, 0, WIDTH, HEIGHT);
    context.fillStyle = '#fff';
    for (let at = 0; at < stars.length; at += 3) {
      // A hard square on whole pixels is the cheapest 2 px sprite that a 2D canvas has.
      const x = ((stars[at] / stars[at + 2] + 1) * (WIDTH / 2)) | 0;
      const y = ((stars[at + 1] / stars[at + 2] + 1) * (HEIGHT / 2)) | 0;
      context.fillRect(x, y, 2, 2);
    }
  };
  return canvasPeer(context, draw, 4);
};
