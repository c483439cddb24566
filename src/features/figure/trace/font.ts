// Reads `figureFont`.
import { unquote } from '../../shared/text.js';

/** What CSS allows before a font's size: its slant, small capitals, weight and width. */
const STYLE_WORDS =
  /^(?:(?:normal|italic|oblique|-?[\d.]+deg|small-caps|bold(?:er)?|lighter|[1-9]\d\d0?|(?:\w+-)?(?:condensed|expanded))(?:\s+|$))*/i;
/** A size, and perhaps a line height. */
const SIZE =
  /^(?:[\d.]+(?:%|p[xtc]|in|[cm]m|r?(?:em|ex|ch|lh)|[sld]?v(?:w|h|min|max))|(?:calc|clamp|min|max)\(.*\)|(?:x+-)?(?:small|medium|large)r?)(?:\s*\/\s*\S+)?(?:\s+|$)/i;
/** One name in a list of families. A name in quotes may hold a comma. */
const FAMILY = /"[^"]*"|'[^']*'|[^,\s][^,]*/g;
/** A name that needs no quotes. The generic families, such as `serif`, must have none. */
const KEYWORD = /^-?[a-z][\w-]*$/i;

export interface Font {
  /** The words before the size, such as `italic bold`. */
  style: string;
  families: string;
}

/**
 * Reads a CSS font as people write it: the size may be left out, and a name such as Press Start 2P
 * needs no quotes. It may also be a whole declaration, as a font's own site gives it.
 */
export function readFont(text: string): Font {
  const value = text.replace(/^\s*font(-family)?\s*:|;\s*$/gi, '').trim();
  const style = STYLE_WORDS.exec(value)?.[0] ?? '';
  const names = value.slice(style.length).replace(SIZE, '').match(FAMILY) ?? [];
  const families = names.map((name) =>
    KEYWORD.test(name.trim()) ? name.trim() : JSON.stringify(unquote(name).trim()),
  );
  return { style: style.trim(), families: families.join(', ') };
}
