// Finds the lines of text that lie on or near a canvas.
import type { Box } from '../../contract/sky.js';
import { childrenOf, isElement, isText, pathTo } from '../shared/flat-tree.js';
import { CLEAR, over } from './contrast.js';
import { FEATHER } from './message.js';
import type { Color, Region } from './message.js';
import { backgroundsOf, coverOf, inksOf, paintsText } from './paint.js';

/** In CSS pixels. Text this far outside the canvas may still reach it with its soft edge. */
const REACH = 2 * FEATHER;
/** Ink that is fainter than this is hidden on purpose. */
const FAINTEST = 0.1;
/** These draw something other than text nodes, so their whole box counts as a line. */
const PICTURES = 'img, svg, canvas, video, input, select, textarea';

interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What an element's ancestors do to its text. */
interface Surround {
  opacity: number;
  cover: Color;
  /** The colours of a background that is clipped to the text, as for a gradient. */
  fills: Color[];
}

const BARE: Surround = { opacity: 1, cover: CLEAR, fills: [CLEAR] };

/** How the page is measured. */
export interface Ruler {
  boxOf(element: Element): DOMRect;
  opacityOf(element: Element, style: CSSStyleDeclaration): number;
}

/** Gives nothing if they share no more than a pixel, which is all that hidden labels keep. */
function overlapOf(one: Edges, other: Edges): Edges | undefined {
  const left = Math.max(one.left, other.left);
  const top = Math.max(one.top, other.top);
  const right = Math.min(one.right, other.right);
  const bottom = Math.min(one.bottom, other.bottom);
  return right - left > 1 && bottom - top > 1 ? { left, top, right, bottom } : undefined;
}

const hasText = (node: Node): boolean =>
  isElement(node)
    ? !node.matches(PICTURES) && childrenOf(node).some(hasText)
    : isText(node) && /\S/.test(node.data);

export function regionsOf(matches: Element[], canvas: HTMLCanvasElement, ruler: Ruler): Region[] {
  const sky = canvas.getBoundingClientRect();
  const scale = sky.width / canvas.offsetWidth || 1;
  const near = {
    left: sky.left - REACH,
    top: sky.top - REACH,
    right: sky.right + REACH,
    bottom: sky.bottom + REACH,
  };
  const behindSky = new Set(pathTo(canvas));
  const range = canvas.ownerDocument.createRange();
  const surrounds = new Map<Element, Surround>();
  const visited = new Set<Element>([canvas]);
  const regions: Region[] = [];

  function add(rect: Edges, clip: Edges, colors: Omit<Region, 'box'>): void {
    const shown = overlapOf(rect, clip);
    if (!shown) return;
    const { left, top, right, bottom } = shown;
    const lengths = [left - sky.left, top - sky.top, right - left, bottom - top];
    regions.push({ ...colors, box: lengths.map((length) => Math.round(length / scale)) as Box });
  }

  function enter(outer: Surround, element: Element): Surround {
    if (behindSky.has(element)) return outer;
    const known = surrounds.get(element);
    if (known) return known;
    const style = getComputedStyle(element);
    if (style.display === 'contents') return outer;
    const opacity = outer.opacity * ruler.opacityOf(element, style);
    const background = coverOf(style).map((channel) => channel * opacity);
    const fills = paintsText(style) ? backgroundsOf(style) : outer.fills;
    const surround = { opacity, cover: over(background, outer.cover), fills };
    surrounds.set(element, surround);
    return surround;
  }

  /** An element's content may overflow a box that has no area, so such a box is never far. */
  function isFar(element: Element): boolean {
    const { left, top, right, bottom, width, height } = ruler.boxOf(element);
    const isOutside =
      right < near.left || left > near.right || bottom < near.top || top > near.bottom;
    return isOutside && (width > 0 || height > 0);
  }

  function visit(element: Element, outer: Surround, outerClip: Edges): void {
    if (visited.has(element) || isFar(element)) return;
    visited.add(element);
    const style = getComputedStyle(element);
    if (style.display === 'none') return;
    const box = ruler.boxOf(element);
    // A positioned element may escape the boxes around it.
    const room = /absolute|fixed/.test(style.position) ? near : outerClip;
    const clips = style.overflow !== 'visible' && !/^(inline|contents)$/.test(style.display);
    const clip = clips ? overlapOf(room, box) : room;
    if (!clip) return;

    const surround = enter(outer, element);
    const inks = inksOf(style, surround.fills)
      .map((ink) => ink.map((channel) => channel * surround.opacity))
      .filter((ink) => ink[3] >= FAINTEST);
    const addLine = (line: Edges): void => {
      for (const ink of inks) add(line, clip, { ink, cover: surround.cover });
    };
    if (element.matches(PICTURES)) return addLine(box);
    for (const child of childrenOf(element)) {
      if (isElement(child)) visit(child, surround, clip);
      else if (hasText(child)) {
        range.selectNodeContents(child);
        for (const line of range.getClientRects()) addLine(line);
      }
    }
  }

  for (const match of matches) {
    if (isFar(match)) continue;
    const outer = pathTo(match).slice(0, -1).reduce(enter, BARE);
    if (hasText(match)) {
      visit(match, outer, near);
      continue;
    }
    const { opacity, cover } = enter(outer, match);
    const isShown = opacity >= FAINTEST && getComputedStyle(match).visibility === 'visible';
    if (isShown) add(ruler.boxOf(match), near, { cover });
  }
  return regions;
}
