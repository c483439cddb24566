// Puts an element's pieces on the canvas, and describes them so that a change can be told from a move.
import type { Box } from '../../../../contract/sky.js';
import { stateOfFonts } from '../../../shared/fonts.js';
import { boundsOf, cornersOf, fromViewportTo, overlapOf } from './geometry.js';
import type { Point } from './geometry.js';
import { isRun } from './piece.js';
import type { Piece } from './piece.js';
import { piecesOf } from './read.js';

/** Letters may overhang their box by this share of its line's height. */
const OVERHANG = 1 / 3;
/** Places that differ by less than one such step of the element's width count as the same. */
const STEPS = 2000;

export interface Scene {
  pieces: Piece[];
  /** From the viewport to the canvas's CSS pixels. */
  toCanvas: DOMMatrix;
  /** The box around the pieces on the canvas, unless there are none. */
  box?: Box;
  words: string;
  /** It stays the same while the element only moves or is scaled as a whole. */
  look: string;
}

export function sceneOf(element: Element, canvas: Element, name: string): Scene {
  const toCanvas = fromViewportTo(canvas);
  const pieces = Number.isNaN(toCanvas.a) ? [] : piecesOf(element, canvas, name);
  if (!pieces.length) return { pieces, toCanvas, words: '', look: '' };

  const boxOf = (points: Point[]): Box =>
    boundsOf(points.map((point) => toCanvas.transformPoint(point)));
  const shownBoxes = pieces.map(({ content, place, clips }) => {
    const size = isRun(content) && content.stance !== 'level' ? place.width : place.height;
    const outline = cornersOf(place, isRun(content) ? OVERHANG * size : 0);
    return overlapOf([outline, ...clips].map(boxOf));
  });
  const box = boundsOf(
    shownBoxes.flatMap(([x, y, width, height]) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  );

  const [left, top, width] = box;
  const looks = pieces.map(({ content, place, opacity, gradient }, at) => {
    const [x, y, ...size] = shownBoxes[at];
    const corner = toCanvas.transformPoint(cornersOf(place)[0]);
    const lengths = [x - left, y - top, ...size, corner.x - left, corner.y - top];
    const steps = lengths.map((length) => Math.round((STEPS * length) / width));
    return [content, steps, opacity, gradient?.css];
  });
  const words = pieces
    .map(({ content }) => (isRun(content) ? content.text : content.name))
    .join('');
  const look = JSON.stringify(looks);
  return {
    pieces,
    toCanvas,
    box,
    words,
    look: look + stateOfFonts(element.ownerDocument.fonts, look),
  };
}
