// Asks the browser where it has put the letters of a text node.
import { charactersOf } from '../../../shared/text.js';
import { boxWithin, placeIn } from './geometry.js';
import type { Placement } from './geometry.js';
import { measure, transformText } from './lettering.js';
import type { Lettering } from './lettering.js';
import { JOINER } from './piece.js';
import type { Run } from './piece.js';

/** What stands upright in vertical writing, unless CSS says otherwise. */
const UPRIGHT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\p{Emoji_Presentation}、。・！？，０-９Ａ-Ｚａ-ｚ]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067]/;
/** These make a canvas set any text in one direction, as `<bdo>` does. */
const OVERRIDES = { ltr: '\u202d', rtl: '\u202e' };
/** Arabic letters join the one before them, and all but these join the next as well. */
const STARTS_JOINED = /^(?=\p{L})(?!ء)\p{scx=Arabic}/u;
const ENDS_JOINED = /(?=\p{L})(?![ء-إاةد-زوٱ-ٷڈ-ڙۀۃ-ۋۍۏےۓە])\p{scx=Arabic}\p{M}*$/u;
const SOFT_HYPHEN = '\u00ad';
/** A word that is broken between two of these has been hyphenated. Other scripts break anywhere. */
const HYPHENATED = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2}$/u;

type Direction = keyof typeof OVERRIDES;

/** What is known of the element that holds the text. */
export interface TextOwner {
  style: CSSStyleDeclaration;
  lettering: Lettering;
  turn: DOMMatrix;
}

/** Text flows on through inline elements, so a word may start in one node and end in the next. */
export interface Flow {
  text: string;
  lastRun?: Run;
}

interface Span {
  start: number;
  end: number;
  place: Placement;
}

export function runsOf(node: Text, owner: TextOwner, flow: Flow): { run: Run; place: Placement }[] {
  const { style, lettering, turn } = owner;
  const { data, ownerDocument } = node;
  const { writingMode, textOrientation } = style;
  const direction = style.direction as Direction;
  const isVertical = writingMode !== 'horizontal-tb';
  const isOverridden = style.unicodeBidi.includes('override');
  const lineHeight = measure(ownerDocument, lettering).height;
  const range = ownerDocument.createRange();

  function placesOf(start: number, end: number): Placement[] {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .map((rect) => placeIn(rect, turn, lineHeight))
      .filter(({ width, height }) => width > 0.01 && height > 0.01);
  }

  function shareLine(one: Placement, other: Placement): boolean {
    const [x, y] = boxWithin(one, other);
    return isVertical ? Math.abs(x) < one.width / 4 : Math.abs(y) < one.height / 4;
  }

  /** A letter's range also takes in a hyphen that is just after it, or ends the line before. */
  function placeOfCharacter(start: number, end: number): Placement | undefined {
    const places = placesOf(start, end);
    const last = places[places.length - 1];
    return places.find((place) => shareLine(last, place));
  }

  function standsUpright(text: string): boolean {
    if (!writingMode.startsWith('vertical') || textOrientation === 'sideways') return false;
    return textOrientation === 'upright' || UPRIGHT.test(text);
  }

  /** Letters stay together for as long as they share a box, so that they join and kern. */
  function spansOf(word: string, start: number): Span[] {
    const whole = placesOf(start, start + word.length);
    if (whole.length === 1 && !standsUpright(word)) {
      return [{ start, end: start + word.length, place: whole[0] }];
    }
    const spans: Span[] = [];
    let end = start;
    for (const character of charactersOf(word)) {
      const from = end;
      end += character.length;
      const last = spans[spans.length - 1];
      const mayGrow = last && !standsUpright(data.slice(last.start, end));
      const grown = mayGrow ? placesOf(last.start, end) : [];
      const place = grown.length === 1 ? grown[0] : placeOfCharacter(from, end);
      if (grown.length === 1) Object.assign(last, { end, place });
      else if (place) spans.push({ start: from, end, place });
    }
    return spans;
  }

  /** Punctuation takes its direction from its neighbours, so the places of the letters decide. */
  function directionOf({ start, end, place }: Span): Direction {
    if (isOverridden || (direction === 'ltr' && !RIGHT_TO_LEFT.test(data))) return direction;
    const [first, ...rest] = charactersOf(data.slice(start, end));
    const firstPlace = rest.length > 0 && placeOfCharacter(start, start + first.length);
    if (!firstPlace || isVertical) return direction;
    const [x, , width] = boxWithin(place, firstPlace);
    return x > place.width - x - width ? 'rtl' : 'ltr';
  }

  function hyphenAfter({ end, place }: Span, next: Span | undefined): string | undefined {
    if (next?.start !== end || shareLine(place, next.place)) return undefined;
    const isAutomatic = style.hyphens === 'auto' && HYPHENATED.test(data.slice(end - 1, end + 1));
    if (data[end - 1] !== SOFT_HYPHEN && !isAutomatic) return undefined;
    return /^"(.*)"$/.exec(style.hyphenateCharacter)?.[1] ?? '-';
  }

  function stanceOf(text: string): Run['stance'] {
    if (!isVertical) return 'level';
    if (standsUpright(text)) return 'upright';
    return writingMode === 'sideways-lr' ? 'anticlockwise' : 'clockwise';
  }

  function runOf(span: Span, next: Span | undefined): Run {
    const before = flow.text + data.slice(0, span.start);
    const written = data.slice(span.start, span.end).replaceAll(SOFT_HYPHEN, '');
    const stance = stanceOf(written);
    let text = transformText(written, before, style, lettering.settings.lang);
    if (flow.lastRun && ENDS_JOINED.test(before) && STARTS_JOINED.test(text)) {
      flow.lastRun.text += JOINER;
      text = JOINER + text;
    }
    const ownDirection = directionOf(span);
    // Firefox mirrors a bracket that stands alone only under an override.
    const isBare = ownDirection === 'rtl' && !RIGHT_TO_LEFT.test(text);
    if (isOverridden || isBare) text = OVERRIDES[ownDirection] + text;
    const hyphen = hyphenAfter(span, next);
    flow.lastRun = { text, direction: ownDirection, stance, hyphen, lettering };
    return flow.lastRun;
  }

  const spans = [...data.matchAll(/\S+/g)].flatMap((word) => spansOf(word[0], word.index));
  const runs = spans.map((span, at) => ({ run: runOf(span, spans[at + 1]), place: span.place }));
  flow.text += data;
  return runs;
}
