// Lists what a person sees of an element: its text and its pictures, where the browser has put them.
import { parseColor } from '../../../../contract/options.js';
import type { Box } from '../../../../contract/sky.js';
import { childrenOf, isElement, isText, pathTo } from '../../../shared/flat-tree.js';
import { isTooLong, MAX_TEXT } from '../source.js';
import { clipsOf, roundedOutlineOf } from './clips.js';
import type { Clip } from './clips.js';
import { generatedText, placeGenerated } from './generated.js';
import type { Owner, Side } from './generated.js';
import {
  addTurn,
  boundsOf,
  contentBoxOf,
  cornersOf,
  lengthOf,
  overlapOf,
  paddingBoxOf,
  placeElement,
  transformOf,
} from './geometry.js';
import type { Placement } from './geometry.js';
import { letteringOf, measure, transformText } from './lettering.js';
import type { Tint } from './lettering.js';
import { isPicture, pictureOf } from './pictures.js';
import type { Gradient, Piece, Run } from './piece.js';
import { runsOf } from './runs.js';
import type { Flow } from './runs.js';

/** What an element and its ancestors do to its content. */
interface Surround {
  turn: DOMMatrix;
  lang: string;
  gradient?: Gradient;
  opacity: number;
  clips: Clip[];
  /** Those of the clips that an absolutely positioned descendant cannot escape. */
  firmClips: Clip[];
}

const paintsText = (style: CSSStyleDeclaration): boolean => style.backgroundClip.includes('text');

/** A label for screen readers keeps one pixel. */
const isSpeck = ([, , width, height]: Box): boolean => !(width > 1.01 && height > 1.01);

function gradientOf(borderBox: Placement, style: CSSStyleDeclaration): Gradient {
  const css = `${style.backgroundImage}, linear-gradient(${style.backgroundColor} 0 0)`;
  return { css, place: paddingBoxOf(borderBox, style) };
}

/** Takes in what reaches an element's text even from beyond the traced element. */
function inherit(outer: Surround, element: Element): Surround {
  const style = getComputedStyle(element);
  const turn = addTurn(outer.turn, transformOf(style, isPicture(element)));
  const isPainted = paintsText(style) && style.display !== 'contents';
  const gradient = isPainted ? gradientOf(placeElement(element, turn), style) : outer.gradient;
  return { ...outer, turn, gradient, lang: element.getAttribute('lang') ?? outer.lang };
}

function clip(outer: Surround, box: Placement, style: CSSStyleDeclaration): Surround {
  if (style.display === 'contents') return outer;
  const kept = /absolute|fixed/.test(style.position) ? outer.firmClips : outer.clips;
  const clips = [...kept, ...clipsOf(box, style)];
  const holdsAll =
    style.position !== 'static' || style.transform !== 'none' || style.clipPath !== 'none';
  return { ...outer, clips, firmClips: holdsAll ? clips : outer.firmClips };
}

/**
 * A page hides the element once stars stand in for it. So text that is as faint as the element's own
 * colour, even if that is transparent, is drawn at full strength.
 */
function tintOf(style: CSSStyleDeclaration, hasGradient: boolean): Tint {
  const isHollow = hasGradient || lengthOf(style.webkitTextStrokeWidth) > 0;
  const full = isHollow ? 1 : (parseColor(style.webkitTextFillColor)?.[3] ?? 1);
  return (color) => {
    const [red, green, blue, alpha] = parseColor(color) ?? [0, 0, 0, 1];
    return `rgba(${255 * red}, ${255 * green}, ${255 * blue}, ${alpha >= full ? 1 : alpha / full})`;
  };
}

/** Whether a piece has been put off the page, as `left: -9999px` does, and clear of its element. */
function isBanished(place: Placement, root: Element): boolean {
  const { innerWidth, scrollY } = root.ownerDocument.defaultView as Window;
  const [left, top, width, height] = boundsOf(cornersOf(place));
  if (left + width > 0 && left < innerWidth && top + height > -scrollY) return false;
  const home = root.getBoundingClientRect();
  return isSpeck(
    overlapOf([
      [left, top, width, height],
      [home.x, home.y, home.width, home.height],
    ]),
  );
}

/** The element's own opacity and visibility do not count, since they may be what hides it. */
export function piecesOf(root: Element, sky: Element, name: string): Piece[] {
  const bare = { turn: new DOMMatrix(), lang: '', opacity: 1, clips: [], firmClips: [] };
  const outside = pathTo(root).slice(0, -1).reduce<Surround>(inherit, bare);
  const rootStyle = getComputedStyle(root);
  const tint = tintOf(rootStyle, Boolean(inherit(outside, root).gradient));
  const pieces: Piece[] = [];
  let flow: Flow = { text: '' };
  let words = '';

  const isVisible = ({ visibility }: CSSStyleDeclaration): boolean =>
    visibility === 'visible' || visibility === rootStyle.visibility;

  function count(text: string): void {
    words = (words + text).replace(/\s+/g, ' ');
    if (isTooLong(words.trim())) throw new Error(`${name} has over ${MAX_TEXT} characters.`);
  }

  function add(content: Piece['content'], place: Placement, surround: Surround): void {
    const { clips, opacity, gradient } = surround;
    const shown = overlapOf([cornersOf(place), ...clips].map(boundsOf));
    if (isSpeck(shown) || isBanished(place, root)) return;
    pieces.push({ content, place, clips, opacity, gradient });
  }

  function addText(node: Text, style: CSSStyleDeclaration, surround: Surround): void {
    count(node.data);
    if (!isVisible(style) || !node.data.trim()) {
      flow = { text: flow.text + node.data };
      return;
    }
    const lettering = letteringOf(style, surround.lang, tint);
    for (const { run, place } of runsOf(node, { style, lettering, turn: surround.turn }, flow)) {
      add(run, place, surround);
    }
  }

  function addPicture({ element, style, borderBox }: Owner, surround: Surround): void {
    count('\ufffc');
    const contentBox = contentBoxOf(borderBox, style);
    const found = isVisible(style) && pictureOf(element, contentBox, tint);
    if (!found) return;
    const clips = [...surround.clips, roundedOutlineOf(contentBox, style)];
    add(found.picture, found.place, { ...surround, clips, gradient: undefined });
  }

  function addGenerated(owner: Owner, side: Side, surround: Surround): void {
    const style = getComputedStyle(owner.element, side);
    const written = generatedText(owner.element, style);
    if (!written.trim() || style.display === 'none' || !isVisible(style)) return;
    count(written);
    const lettering = letteringOf(style, surround.lang, tint);
    const text = transformText(written, '', style, surround.lang);
    const extent = measure(owner.element.ownerDocument, lettering, text);
    const laidOut = placeGenerated(owner, { side, style, extent });
    const [x, y] = [laidOut.width / 2, laidOut.height / 2];
    const matrix = laidOut.matrix.translate(x, y).multiply(transformOf(style)).translate(-x, -y);
    const place = { ...laidOut, matrix };
    const run: Run = {
      text,
      direction: style.direction as CanvasDirection,
      stance: 'level',
      lettering,
    };
    const opacity = surround.opacity * Number(style.opacity);
    add(run, place, { ...clip(surround, place, style), opacity });
  }

  function visit(element: Element, outer: Surround): void {
    const style = getComputedStyle(element);
    const hasOpacity = element !== root && style.display !== 'contents';
    const opacity = outer.opacity * (hasOpacity ? Number(style.opacity) : 1);
    if (style.display === 'none' || !opacity || element === sky) return;
    const inherited = inherit(outer, element);
    const borderBox = placeElement(element, inherited.turn);
    const surround = { ...clip(inherited, borderBox, style), opacity };
    if (surround.clips.length && isSpeck(overlapOf(surround.clips.map(boundsOf)))) return;

    const endsWord = !/^(inline|contents)$/.test(style.display) || element.matches('br');
    if (endsWord) flow = { text: '' };
    const first = pieces.length;
    const owner: Owner = { element, style, borderBox, pieces: [] };
    if (isPicture(element)) return addPicture(owner, surround);
    for (const child of childrenOf(element)) {
      if (isElement(child)) visit(child, surround);
      else if (isText(child)) addText(child, style, surround);
    }
    owner.pieces = pieces.slice(first);
    addGenerated(owner, '::before', surround);
    // It needed the real content to be placed, but comes first.
    pieces.splice(first, 0, ...pieces.splice(first + owner.pieces.length));
    addGenerated(owner, '::after', surround);
    if (endsWord) flow = { text: '' };
  }

  visit(root, outside);
  return pieces;
}
