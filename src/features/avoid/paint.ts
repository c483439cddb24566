// Reads the colours of the page's text, and of what lies behind it, from computed styles.
import { parseColor } from '../../contract/options.js';
import { pathTo } from '../shared/flat-tree.js';
import { CLEAR, grey, lightnessOf, over } from './contrast.js';
import type { Color } from './message.js';

/** A computed colour is always a function, with no other inside it. */
const COLOR = /\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g;
/** A picture may have any colour. */
const ANY_COLOR = [grey(0), grey(1)];
/** What a browser paints under a page whose `color-scheme` is dark. */
const DARK_PAGE = grey(0.07);

export function colorOf(css: string): Color {
  const [red, green, blue, alpha] = parseColor(css) ?? CLEAR;
  return [red * alpha, green * alpha, blue * alpha, alpha];
}

/** The colours that a background has anywhere. */
export function backgroundsOf({ backgroundColor, backgroundImage }: CSSStyleDeclaration): Color[] {
  if (backgroundImage.includes('url(')) return ANY_COLOR;
  const color = colorOf(backgroundColor);
  return backgroundImage.match(COLOR)?.map((stop) => over(colorOf(stop), color)) ?? [color];
}

export const paintsText = (style: CSSStyleDeclaration): boolean =>
  style.backgroundClip.includes('text');

/** The part of a background that is sure to lie behind all of an element's text. */
export function coverOf(style: CSSStyleDeclaration): Color {
  if (paintsText(style) || style.visibility !== 'visible') return CLEAR;
  // A gradient of any other size may be only an underline.
  const isFilled =
    !style.backgroundImage.includes('url(') && /^auto( auto)?$/.test(style.backgroundSize);
  if (!isFilled) return colorOf(style.backgroundColor);
  return backgroundsOf(style).reduce((least, color) => (color[3] < least[3] ? color : least));
}

/** The colours of an element's letters. `behind` are those of a background that is clipped to them. */
export function inksOf(style: CSSStyleDeclaration, behind: Color[]): Color[] {
  if (style.visibility !== 'visible') return [];
  const fill = colorOf(style.webkitTextFillColor);
  const fills = behind.map((color) => over(fill, color)).filter((color) => color[3] > 0);
  const isOutline = !fills.length && parseFloat(style.webkitTextStrokeWidth) > 0;
  return isOutline ? [colorOf(style.webkitTextStrokeColor)] : fills;
}

function pageColorOf(root: Element): Color {
  const { colorScheme = '' } = getComputedStyle(root);
  const prefersDark =
    !colorScheme.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches;
  return colorScheme.includes('dark') && prefersDark ? DARK_PAGE : grey(1);
}

/** The darkest and the lightest colour that the page paints behind a canvas's pixels. */
export function backdropsOf(canvas: Element): Color[] {
  const path = pathTo(canvas);
  let extremes = [pageColorOf(path[0])];
  for (const element of path) {
    const colors = backgroundsOf(getComputedStyle(element))
      .flatMap((color) => extremes.map((behind) => over(color, behind)))
      .sort((one, other) => lightnessOf(one) - lightnessOf(other));
    extremes = [colors[0], colors[colors.length - 1]];
  }
  return extremes;
}
