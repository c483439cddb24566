// The text of `::before` and `::after`. A browser does not say where that is, so this works it out.
import type { Box } from '../../../../contract/sky.js';
import { unescapeCss } from '../../../shared/pictures.js';
import { boxWithin, contentBoxOf, lengthOf, paddingBoxOf, partOf, sidesOf } from './geometry.js';
import type { Placement } from './geometry.js';
import { measure } from './lettering.js';
import type { Extent } from './lettering.js';
import { isRun } from './piece.js';
import type { Piece } from './piece.js';

export type Side = '::before' | '::after';

const TOKEN =
  /"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|(?<!no-)(open|close)-quote|[\w-]+\((?:"[^"]*"|[^)])*\)|\//gs;
const DEFAULT_QUOTES = ['“', '”'];

/** Counters and pictures are left out, and so is the text for screen readers after a slash. */
export function generatedText(owner: Element, { content, quotes }: CSSStyleDeclaration): string {
  const marks = quotes.match(/"(?:[^"\\]|\\.)*"/g)?.map((mark) => unescapeCss(mark.slice(1, -1)));
  let text = '';
  for (const [token, string, attribute, quote] of content.matchAll(TOKEN)) {
    if (token === '/') break;
    if (string) text += unescapeCss(string);
    if (attribute) text += owner.getAttribute(attribute) ?? '';
    if (quote) text += (marks ?? DEFAULT_QUOTES)[quote === 'open' ? 0 : 1];
  }
  return text.replace(/\s+/g, ' ');
}

export interface Generated {
  side: Side;
  style: CSSStyleDeclaration;
  extent: Extent;
}

export interface Owner {
  element: Element;
  style: CSSStyleDeclaration;
  borderBox: Placement;
  /** What is seen of its real content. */
  pieces: Piece[];
}

/** Puts one line in the middle of a box's height, and across it as the style says. */
function alignIn(box: Placement, { style, extent }: Generated): Placement {
  const { textAlign, direction } = style;
  const isRight = /right/.test(textAlign) || textAlign === (direction === 'rtl' ? 'start' : 'end');
  const spare = box.width - extent.width;
  const x = /center/.test(textAlign) ? spare / 2 : spare * Number(isRight);
  return partOf(box, [x, (box.height - extent.height) / 2, extent.width, extent.height]);
}

/** The content box of one that is not inline, whose margin starts at this corner. */
function boxAt(outer: Placement, x: number, y: number, style: CSSStyleDeclaration): Placement {
  const margin = sidesOf(style, 'margin-*');
  const size = [lengthOf(style.width), lengthOf(style.height)] as const;
  const box = contentBoxOf(partOf(outer, [x + margin.left, y + margin.top, ...size]), style);
  return style.boxSizing === 'border-box' ? box : { ...box, width: size[0], height: size[1] };
}

/** Puts it on the baseline of the owner's first or last line, just beyond what is there. */
function placeBeside(owner: Owner, { side, style, extent }: Generated): Placement {
  const { element, borderBox, pieces } = owner;
  const neighbour = pieces[side === '::before' ? 0 : pieces.length - 1];
  const [, top, , height] = boxWithin(borderBox, neighbour.place);
  const isOnLine = ([, y, , tall]: Box): boolean =>
    Math.abs(y + tall / 2 - top - height / 2) < height / 2;
  const line = pieces.map(({ place }) => boxWithin(borderBox, place)).filter(isOnLine);

  const isFlex = /flex|grid/.test(owner.style.display);
  const facing = (side === '::before') === (owner.style.direction === 'ltr') ? 'right' : 'left';
  const gap =
    sidesOf(style, 'margin-*')[facing] +
    sidesOf(style, 'padding-*')[facing] +
    (isFlex ? lengthOf(owner.style.columnGap) : 0);
  const x =
    facing === 'right'
      ? Math.min(...line.map(([left]) => left)) - gap - extent.width
      : Math.max(...line.map(([left, , width]) => left + width)) + gap;

  const { content } = neighbour;
  const ascent = isRun(content) ? measure(element.ownerDocument, content.lettering).ascent : height;
  const isCentred = isFlex && owner.style.alignItems === 'center';
  const y = top + (isCentred ? (height - extent.height) / 2 : ascent - extent.ascent);
  return partOf(borderBox, [x, y, extent.width, extent.height]);
}

export function placeGenerated(owner: Owner, generated: Generated): Placement {
  const { side, style } = generated;
  if (style.position === 'absolute') {
    const outer = paddingBoxOf(owner.borderBox, owner.style);
    return alignIn(boxAt(outer, lengthOf(style.left), lengthOf(style.top), style), generated);
  }
  const content = contentBoxOf(owner.borderBox, owner.style);
  if (style.display === 'block' && !/flex|grid/.test(owner.style.display)) {
    const box = boxAt(content, 0, 0, style);
    const [, top] = boxWithin(content, box);
    const below = sidesOf(style, 'margin-*').bottom + sidesOf(style, 'padding-*').bottom;
    const shift = side === '::before' ? 0 : content.height - top - box.height - below;
    return alignIn(partOf(box, [0, shift, box.width, box.height]), generated);
  }
  // With nothing else in the owner, it is most often an icon.
  return owner.pieces.length ? placeBeside(owner, generated) : alignIn(content, generated);
}
