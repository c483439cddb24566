// The ways to take a step towards a frame. Each draws into the bound framebuffer, or leaves it alone.
import type { Painter } from '../render/painter.js';
import type { Frame } from '../sky/frame.js';

/**
 * How far a frame has got. While it is `pending` it is being prepared, and the last sky stands in
 * for it. A `draft` lacks some detail that later steps will add.
 */
export type Completion = 'pending' | 'draft' | 'finished';

/** What was drawn. */
export interface Picture {
  stars: number;
  /** False for a background alone, which is all there is if the first sky cannot be drawn. */
  hasSky: boolean;
  /** Whether nothing behind the canvas shows through it. */
  isOpaque: boolean;
  /** Whether a lower `detail` would have made it cheaper. */
  usesDetail: boolean;
}

export interface Painted {
  completion: Completion;
  /** There is none if the framebuffer was left alone. */
  picture?: Picture;
}

export type Paint = (painter: Painter, frame: Frame) => Painted;

function takeStep(painter: Painter, frame: Frame): Completion {
  if (!painter.prepare(frame)) return 'pending';
  return painter.refine(frame) ? 'finished' : 'draft';
}

function draw(painter: Painter, frame: Frame, completion: Completion): Painted {
  painter.clear(frame);
  const stars = painter.drawPrepared(frame);
  const { hasSky, usesDetail } = painter;
  const isOpaque = painter.backgroundOf(frame)[3] === 1;
  return { completion, picture: { stars, hasSky, isOpaque, usesDetail } };
}

/** Takes one short step, and draws the best that there is by then. */
export const paintStep: Paint = (painter, frame) => {
  const completion = takeStep(painter, frame);
  return completion === 'pending' && !painter.hasSky
    ? { completion }
    : draw(painter, frame, completion);
};

/** For a frame whose draft is on the canvas already: it takes one short step, and draws only at the end. */
export const paintIfFinished: Paint = (painter, frame) => {
  const completion = takeStep(painter, frame);
  return completion === 'finished' ? draw(painter, frame, completion) : { completion };
};

/** Draws the finished picture, however long that takes. */
export const paintFinished: Paint = (painter, frame) => {
  painter.finish(frame);
  return draw(painter, frame, 'finished');
};
