// Reads the option `figure`. Node loads this file too, so it uses nothing of a page.
import { readUrl } from '../../shared/pictures.js';

/** The most characters in a figure's text, be it plain or an element's. */
export const MAX_TEXT = 500;
/** No emoji or letter of any script needs more UTF-16 units than this. */
const MAX_UNITS_IN_CHARACTER = 20;

export type Source =
  | { kind: 'none' }
  | { kind: 'text'; text: string }
  | { kind: 'image'; url: string }
  | { kind: 'element'; selector: string };

export const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();

export function readFigure(figure: string): Source {
  const url = readUrl(figure);
  if (url) return { kind: 'image', url };
  const selector = /^element\((.*)\)$/is.exec(figure.trim())?.[1];
  if (selector) return { kind: 'element', selector: unquote(selector) };
  const text = unquote(figure);
  return text ? { kind: 'text', text } : { kind: 'none' };
}

let segmenter: Intl.Segmenter | undefined;

/** The characters as a person counts them: a flag is one, and so is a letter with its accents. */
export function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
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
