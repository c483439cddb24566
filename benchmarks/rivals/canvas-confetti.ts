import confetti from 'canvas-confetti';
import { canvasPeer, makeCanvas } from './peer.js';
import type { Peer } from './peer.js';

/** White pieces in its default shapes, thrown all round from the centre, that hang there and never fade. */
export function canvasConfetti(count: number, scalar: number): Peer {
  const canvas = makeCanvas();
  let nextFrame: FrameRequestCallback;
  let now = performance.now();

  /** The library runs its own loop, so its request for a frame is caught, to be run on demand. */
  function catchingFrames(work: () => unknown): void {
    const real = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      nextFrame = callback;
      return 0;
    };
    try {
      work();
    } finally {
      window.requestAnimationFrame = real;
    }
  }

  const settings = { particleCount: count, scalar, colors: ['#ffffff'], spread: 360 };
  catchingFrames(() =>
    confetti.create(canvas)({ ...settings, startVelocity: 24, gravity: 0, ticks: 1e6 }),
  );
  function draw(): void {
    now += 17;
    catchingFrames(() => nextFrame(now));
  }
  const peer = canvasPeer(canvas.getContext('2d') as CanvasRenderingContext2D, draw, 0);
  // By then the pieces have spread out. Reading a pixel keeps the frames from piling up.
  for (let frame = 0; frame < 30; frame++) {
    draw();
    peer.finish();
  }
  return peer;
}
