import { clamp } from './clamp.js';

/** sRGB channels and alpha, each from 0 to 1, not premultiplied. */
export type Rgba = [r: number, g: number, b: number, a: number];

type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
let parser: Context2D | null | undefined;

/** Blue-greys, as of snow in shadow, which show on a white page and on a black one. */
const SHADES = ['#8fa8cc', '#a9bedb', '#7690ba'];

/** False on a server, in a worker, and in an imitation of a page such as jsdom. */
export const hasCss = (): boolean => typeof globalThis.CSS?.supports === 'function';

function parseHex(text: string): Rgba | undefined {
  const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text)?.[1];
  if (!digits) return undefined;
  const pairs = (digits.length < 6 ? digits.replace(/./g, '$&$&') : digits) + 'ff';
  return [0, 2, 4, 6].map((at) => parseInt(pairs.slice(at, at + 2), 16) / 255) as Rgba;
}

/** Reads the forms in which a browser writes an sRGB colour. */
function parseSerialized(text: string): Rgba | undefined {
  const [, form, list] = /^(rgba\(|color\(srgb )(.+)\)$/.exec(text) ?? [];
  if (!form) return parseHex(text);
  // A channel may be `none`, which counts as 0.
  const [red, green, blue, alpha = 1] = list.split(/[ ,/]+/).map((part) => Number(part) || 0);
  const white = form === 'rgba(' ? 255 : 1;
  const channels = [red, green, blue].map((channel) => clamp(channel / white));
  return [...channels, alpha] as Rgba;
}

/** The browser's own form of a colour, or undefined if the text is not one. */
function serialize(text: string): string | undefined {
  // jsdom has no canvas, and complains when it is asked for one.
  if (globalThis.document && !hasCss()) return undefined;
  if (parser === undefined) {
    const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
    parser = canvas.getContext('2d') as Context2D | null;
  }
  const context = parser;
  if (!context) return undefined;
  // A canvas ignores a bad colour, which then reads back as whatever was set before.
  const [first, second] = ['#000', '#fff'].map((before) => {
    context.fillStyle = before;
    context.fillStyle = text;
    return context.fillStyle;
  });
  return first === second ? first : undefined;
}

/** Reads any CSS colour with the browser's own parser. It is undefined if the text is not one. */
export function parseColor(css: string): Rgba | undefined {
  const text = css.trim();
  const hex = parseHex(text);
  // `currentcolor` would silently turn black, as there is no element to take it from.
  if (hex || /currentcolor/i.test(text)) return hex;
  const color = serialize(text);
  if (!color) return undefined;
  // A mix converts any other colour to sRGB. Reading a pixel would too, but privacy modes add noise.
  const inSrgb = `color-mix(in srgb, ${color}, ${color})`;
  return parseSerialized(color) ?? parseSerialized(serialize(inSrgb) ?? '');
}

/** An option may come from a link, so it must never fetch anything. An escape could hide `url`. */
export const mayFetch = (css: string): boolean => /url\(|image-set\(|\\/i.test(css);

export const isGradient = (css: string): boolean =>
  /gradient\(/i.test(css) && !mayFetch(css) && (!hasCss() || CSS.supports('background-image', css));

/** Whether the text will do for the option of this name. */
export type ColorTest = (text: string, name: string) => unknown;

/** Whether it is what only a page can work out: a colour of its theme, or a gradient behind. */
export function needsPage(text: string, name: string): boolean {
  if (!hasCss() || parseColor(text)) return false;
  if (/gradient\(/i.test(text)) return name === 'background' && isGradient(text);
  return /\(|currentcolor/i.test(text) && !mayFetch(text) && CSS.supports('color', text);
}

/** Allows all that a page can draw. Where there is no CSS to ask, nothing is drawn either. */
export const isPageColor: ColorTest = (text, name) =>
  !hasCss() || parseColor(text) || needsPage(text, name);

/** Splits at the commas, semicolons and spaces that are outside brackets. */
export function splitColors(colors: string | readonly string[]): readonly string[] {
  if (typeof colors !== 'string') return colors;
  const parts = [''];
  let nesting = 0;
  for (const character of colors) {
    if (character === '(') nesting++;
    if (character === ')') nesting--;
    if (nesting === 0 && /[\s,;]/.test(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.filter(Boolean);
}

/** A preset's colours for a page that may be white: if all are nearly white, shades join them. */
export function forAnyPage(colors: string | readonly string[]): string | readonly string[] {
  const list = splitColors(colors);
  const isPale = (color: string): boolean => Math.min(...(parseHex(color) ?? [0])) > 0.8;
  return list.every(isPale) ? [list[0], ...SHADES] : colors;
}
