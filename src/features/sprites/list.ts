// Reads the value of `sprites`: an array, or one string that lists the pictures.
import { didYouMean, quote } from '../../options/suggest.js';
import { readUrl, unescapeCss } from '../shared/pictures.js';

export const MAX_SPRITES = 64;
export const MAX_TEXT_LENGTH = 100;
export const BUILT_IN = ['crystal', 'confetti', 'petal', 'star'] as const;

export type SpriteList = string | readonly string[];

/** One picture of a list. It has exactly one of these. */
export interface Sprite {
  url?: string;
  text?: string;
  builtIn?: (typeof BUILT_IN)[number];
}

/** A `url(…)` with or without quotes, quoted text, or a run of anything else up to a separator. */
const ITEM =
  /url\(\s*(["']).*?\1\s*\)|url\([^()]*(?:\([^()]*\)[^()]*)*\)|(["'])(.*?[^\\])\2(?![^\s,;])|“(.+?)”|[^\s,;]+/gis;
/** An emoji or another symbol, such as ★. The last mark is a keycap's. */
const SYMBOL = /[\p{So}\p{ExtPict}]|\u20e3/u;

/** Throws an error that names the item which is not a picture, or the limit that is passed. */
export function readSprites(list: SpriteList): Sprite[] {
  const refuse = (reason: string): never => {
    throw new RangeError(`sprites ${reason}`);
  };
  const items = [list].flat().flatMap((part) => [...part.matchAll(ITEM)]);
  const sprites = items.flatMap(([item, , , straight, curly]): Sprite | Sprite[] => {
    const url = readUrl(item);
    const text = unescapeCss(straight ?? curly ?? '');
    const builtIn = BUILT_IN.find((name) => name === item.toLowerCase());
    if (text.length > MAX_TEXT_LENGTH) {
      refuse(`takes text of at most ${MAX_TEXT_LENGTH} characters; got ${quote(text)}.`);
    }
    if (url || text || builtIn) return url ? { url } : text ? { text } : { builtIn };
    // Emoji need no separator, and one may be several characters.
    return Array.from(new Intl.Segmenter().segment(item), ({ segment }) =>
      SYMBOL.test(segment)
        ? { text: segment }
        : refuse(
            `takes emoji, "quoted text", url(…), ${BUILT_IN.join(', ')}; got ${quote(item)}.${didYouMean(item, BUILT_IN)}`,
          ),
    );
  });
  if (sprites.length > MAX_SPRITES) {
    refuse(`takes at most ${MAX_SPRITES} pictures; got ${sprites.length}.`);
  }
  return sprites;
}

/** A list may be empty, or nothing but separators. */
export const hasSprites = (list?: SpriteList): boolean => /[^\s,;]/.test(String(list ?? ''));

/** Typed text is a list as it stands, unless it is a JSON array. */
export function readList(text: string): unknown {
  try {
    return text[0] === '[' ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}
