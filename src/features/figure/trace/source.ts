// Reads the option `figure`. Node loads this file too, so it uses nothing of a page.
import { readUrl } from '../../shared/pictures.js';
import { argumentOf, charactersOf, unquote } from '../../shared/text.js';

/** The most characters in a figure's text, be it plain or an element's. */
export const MAX_TEXT = 500;
/** No emoji or letter of any script needs more UTF-16 units than this. */
const MAX_UNITS_IN_CHARACTER = 20;

export type Source =
  | { kind: 'none' }
  | { kind: 'text'; text: string }
  | { kind: 'image'; url: string }
  | { kind: 'element'; selector: string };

export function readFigure(figure: string): Source {
  const url = readUrl(figure);
  if (url) return { kind: 'image', url };
  const selector = argumentOf('element', figure)?.trim();
  if (selector !== undefined) return { kind: 'element', selector };
  const text = unquote(figure).trim();
  return text ? { kind: 'text', text } : { kind: 'none' };
}

export function isTooLong(text: string): boolean {
  if (text.length <= MAX_TEXT) return false;
  return text.length > MAX_TEXT * MAX_UNITS_IN_CHARACTER || charactersOf(text).length > MAX_TEXT;
}

export function isFigure(value: unknown): boolean {
  if (typeof value !== 'string') return false;
  const source = readFigure(value);
  return source.kind !== 'text' || !isTooLong(source.text);
}
