// Reads the text of options that are written as CSS is. Node loads this file too.

/** Takes off the spaces around a text, and then one pair of quotes. */
export const unquote = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/s, '$2');

/** What is inside `name(…)`, without its quotes, or undefined if the text is anything else. */
export function argumentOf(name: string, text: string): string | undefined {
  const inside = new RegExp(`^${name}\\((.+)\\)$`, 'is').exec(text.trim())?.[1];
  return inside && unquote(inside);
}

let segmenter: Intl.Segmenter | undefined;

/** The characters as a person counts them: a flag is one, and so is a letter with its accents. */
export function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
