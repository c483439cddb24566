// Reads the value of `sprites`: an array, or one string that lists the pictures.
import { didYouMean, quote } from '../../contract/options.js';
import { readUrl, unescapeCss } from '../shared/pictures.js';
import { charactersOf } from '../shared/text.js';

export const MAX_SPRITES = 64;
export const MAX_TEXT_LENGTH = 100;
export const BUILT_IN = ['crystal', 'confetti', 'petal', 'star'] as const;

export type BuiltInName = (typeof BUILT_IN)[number];
export type SpriteList = string | readonly string[];

/** One picture of a list. It has exactly one of these. */
export interface Sprite {
  url?: string;
  text?: string;
  builtIn?: BuiltInName;
}

const ITEM_FORMS = [
  // A url(…) in quotes, and one without, which may hold pairs of brackets.
  /url\(\s*(?<urlQuote>["']).*?\k<urlQuote>\s*\)/,
  /url\([^()]*(?:\([^()]*\)[^()]*)*\)/,
  // Text in quotes. A straight quote closes it only before a separator, so it may hold an apostrophe.
  /(?<textQuote>["'])(?<straight>.*?[^\\])\k<textQuote>(?![^\s,;])/,
  /“(?<curly>.+?)”/,
  // Anything else, up to a separator.
  /[^\s,;]+/,
];
const ITEM = new RegExp(ITEM_FORMS.map(({ source }) => source).join('|'), 'gis');
/** An emoji or another symbol, such as ★. The last mark is a keycap's. */
const SYMBOL = /[\p{So}\p{ExtPict}]|\u20e3/u;

function readItem({ 0: item, groups = {} }: RegExpMatchArray): Sprite[] {
  const url = readUrl(item);
  if (url) return [{ url }];

  const builtIn = BUILT_IN.find((name) => name === item.toLowerCase());
  if (builtIn) return [{ builtIn }];

  const text = unescapeCss(groups.straight ?? groups.curly ?? '');
  if (text.length > MAX_TEXT_LENGTH && charactersOf(text).length > MAX_TEXT_LENGTH) {
    throw new RangeError(
      `sprites takes text of at most ${MAX_TEXT_LENGTH} characters; got ${quote(text)}.`,
    );
  }
  if (text) return [{ text }];

  // Emoji need no separator.
  const symbols = charactersOf(item);
  if (symbols.every((symbol) => SYMBOL.test(symbol))) return symbols.map((text) => ({ text }));
  const allowed = `emoji, "quoted text", url(…), ${BUILT_IN.join(', ')}`;
  throw new RangeError(
    `sprites takes ${allowed}; got ${quote(item)}.${didYouMean(item, BUILT_IN)}`,
  );
}

/** Throws an error that names the item which is not a picture, or the limit that is passed. */
export function readSprites(list: SpriteList): Sprite[] {
  const items = [list].flat().flatMap((part) => [...part.matchAll(ITEM)]);
  const sprites = items.flatMap(readItem);
  if (sprites.length > MAX_SPRITES) {
    throw new RangeError(`sprites takes at most ${MAX_SPRITES} pictures; got ${sprites.length}.`);
  }
  return sprites;
}

/** A list may be empty, or nothing but separators. */
export const hasSprites = (list?: SpriteList): boolean => /[^\s,;]/.test(String(list ?? ''));

/** Typed text is a list as it stands, unless it is a JSON array. */
export function readList(text: string): unknown {
  try {
    return text.startsWith('[') ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}
