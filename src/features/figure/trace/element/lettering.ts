// Carries the way in which CSS sets text over to a 2D canvas.
import { createContext } from '../bitmap.js';
import type { Context } from '../bitmap.js';
import { lengthOf } from './geometry.js';

/** A canvas takes a font's width only as one of these words. */
const WIDTHS = [
  { upTo: 56, word: 'ultra-condensed' },
  { upTo: 68, word: 'extra-condensed' },
  { upTo: 81, word: 'condensed' },
  { upTo: 93, word: 'semi-condensed' },
  { upTo: 106, word: 'normal' },
  { upTo: 118, word: 'semi-expanded' },
  { upTo: 137, word: 'expanded' },
  { upTo: 175, word: 'extra-expanded' },
  { upTo: Infinity, word: 'ultra-expanded' },
];
/** A context has no setting for these, but some browsers take them from its canvas's own style. */
const FEATURES = [
  'font-feature-settings',
  'font-variation-settings',
  'font-variant-ligatures',
  'font-variant-numeric',
  'font-variant-east-asian',
];

export interface Lettering {
  /** Properties of a context. */
  settings: {
    font: string;
    letterSpacing: string;
    fontStretch: string;
    fontKerning: string;
    fontVariantCaps: string;
    lang: string;
  };
  /** Properties of its canvas. */
  features: Record<string, string>;
  fill: string;
  stroke: string;
  strokeWidth: number;
}

/** Turns a computed colour into the one to draw with. */
export type Tint = (color: string) => string;

export function letteringOf(style: CSSStyleDeclaration, lang: string, tint: Tint): Lettering {
  const { fontStyle, fontWeight, fontSize, fontFamily, fontKerning, fontVariantCaps } = style;
  const width = WIDTHS.find(({ upTo }) => parseFloat(style.fontStretch) <= upTo)?.word ?? 'normal';
  // Safari takes small capitals and a width only as parts of the font.
  const caps = fontVariantCaps === 'small-caps' ? fontVariantCaps : '';
  return {
    settings: {
      // It comes first, since in Chromium it resets the font's width.
      lang,
      font: `${fontStyle} ${caps} ${fontWeight} ${width} ${fontSize} ${fontFamily}`,
      letterSpacing: `${lengthOf(style.letterSpacing, lengthOf(fontSize))}px`,
      fontStretch: width,
      fontKerning,
      fontVariantCaps,
    },
    features: Object.fromEntries(FEATURES.map((name) => [name, style.getPropertyValue(name)])),
    fill: tint(style.webkitTextFillColor),
    stroke: tint(style.webkitTextStrokeColor),
    strokeWidth: lengthOf(style.webkitTextStrokeWidth),
  };
}

export function useLettering(context: Context, { settings, features }: Lettering): void {
  for (const [name, value] of Object.entries(features)) {
    context.canvas.style.setProperty(name, value);
  }
  Object.assign(context, settings);
}

export interface Extent {
  width: number;
  height: number;
  ascent: number;
}

/** The size that a browser gives to a run of this text, in the context's font. */
export function extentOf(context: Context, text: string): Extent {
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText(text);
  const height = fontBoundingBoxAscent + fontBoundingBoxDescent;
  return { width, height, ascent: fontBoundingBoxAscent };
}

const rulers = new WeakMap<Document, Context>();

export function measure(page: Document, lettering: Lettering, text = ''): Extent {
  const ruler = rulers.get(page) ?? createContext(page);
  rulers.set(page, ruler);
  useLettering(ruler, lettering);
  return extentOf(ruler, text);
}

/** `before` is the text that comes just before, which says whether this starts a word. */
export function transformText(
  text: string,
  before: string,
  { textTransform }: CSSStyleDeclaration,
  lang: string,
): string {
  // Only these languages have cases of their own, and a tag that is malformed would throw.
  const locale = /^(az|el|lt|tr)\b/i.exec(lang)?.[0] ?? 'en';
  if (textTransform.includes('uppercase')) return text.toLocaleUpperCase(locale);
  if (textTransform.includes('lowercase')) return text.toLocaleLowerCase(locale);
  if (!textTransform.includes('capitalize')) return text;
  return text.replace(/\p{L}/gu, (letter, at: number) => {
    const isInWord = /[\p{L}\p{M}\p{N}_]['’]?$/u.test(before + text.slice(0, at));
    return isInWord ? letter : letter.toLocaleUpperCase(locale);
  });
}
