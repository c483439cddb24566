// Traces an element's text and pictures where the browser has laid them out.
import type { Box } from '../../../sky/frame.js';
import { loadImage } from '../../shared/pictures.js';
import { createContext, traceBitmap } from './bitmap.js';
import { MAX_TEXT } from './source.js';

/** A picture, or a run of text on one line and in one direction, with its box in the viewport. */
export type Piece = [rect: DOMRect, owner: Element, text?: string];

export function piecesOf(element: Element, name: string): Piece[] {
  const pieces: Piece[] = [];
  const range = new Range();
  let length = 0;
  function visit(owner: Element): unknown {
    if (owner.matches('img,svg,canvas')) return pieces.push([owner.getBoundingClientRect(), owner]);
    for (const node of owner.childNodes) {
      if (node.nodeType === 1) visit(node as Element);
      if (node.nodeType !== 3) continue;
      let piece: Piece | undefined;
      for (const { 0: letter, 1: ink, index } of (node as Text).data.matchAll(/(\S)\p{M}*|\s+/gu)) {
        if (++length > MAX_TEXT) throw new Error(`${name} has over ${MAX_TEXT} characters.`);
        // Letters are drawn together for as long as they share a box, so that they join and kern.
        range.setEnd(node, index + letter.length);
        if (!ink || range.getClientRects().length > 1) piece = undefined;
        if (!piece) range.setStart(node, index);
        const rect = ink && [...range.getClientRects()].pop();
        if (!rect) continue;
        if (!piece) pieces.push((piece = [rect, owner]));
        piece[0] = rect;
        piece[2] = String(range);
      }
    }
  }
  visit(element);
  return pieces.filter(([rect]) => rect.width);
}

/** The box around the pieces, with room for letters that overhang theirs. */
export function boundsOf(pieces: Piece[]): Box {
  const reach = (side: 'left' | 'top' | 'right' | 'bottom', sign: number): number =>
    sign *
    Math.max(...pieces.map(([rect, , text]) => sign * rect[side] + (text ? rect.height / 5 : 0)));
  const [left, top] = [reach('left', -1), reach('top', -1)];
  return [left, top, reach('right', 1) - left, reach('bottom', 1) - top];
}

export function loadPicture(
  owner: Element,
  signal: AbortSignal,
): Promise<HTMLImageElement> | Element {
  if (owner.matches('canvas')) return owner;
  let url = (owner as HTMLImageElement).currentSrc || (owner as HTMLImageElement).src;
  if (owner.matches('svg')) {
    // As an image it has none of the page's styles, so it takes along those that paint it.
    const copy = owner.cloneNode(true) as SVGElement;
    const { color, fill, stroke, width, height } = getComputedStyle(owner);
    Object.assign(copy.style, { color, fill, stroke, width, height, opacity: 1 });
    url = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  }
  return loadImage(url, signal);
}

export function tracePieces(name: string, pieces: Piece[], pictures: unknown[]): ImageData {
  const [left, top, boxWidth, boxHeight] = boundsOf(pieces);
  const context = createContext();
  return traceBitmap(name, context, { width: boxWidth, height: boxHeight }, () =>
    pieces.forEach(([{ x, y, width, height }, owner, text], at) => {
      const style = getComputedStyle(owner);
      context.save();
      context.translate(x - left, y - top);
      if (text) {
        const { textTransform } = style;
        const capitals = { uppercase: /.+/, capitalize: /\p{L}/u }[textTransform];
        if (capitals) text = text.replace(capitals, (letters) => letters.toUpperCase());
        if (textTransform === 'lowercase') text = text.toLowerCase();
        Object.assign(context, {
          font: `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
          direction: style.direction,
          letterSpacing: style.letterSpacing,
          fontVariantCaps: style.fontVariantCaps,
          fillStyle: `rgb(from ${style.color} r g b/1)`,
          textAlign: 'left',
        });
        const metrics = context.measureText(text);
        const ascent = metrics.fontBoundingBoxAscent;
        // Stretching the run to its box makes up for a transform, and for what a canvas cannot set.
        context.scale(width / metrics.width, height / (ascent + metrics.fontBoundingBoxDescent));
        context.fillText(text, 0, ascent);
      } else context.drawImage(pictures[at] as CanvasImageSource, 0, 0, width, height);
      context.restore();
    }),
  );
}
