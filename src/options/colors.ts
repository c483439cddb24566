/** sRGB channels and alpha, each from 0 to 1, not premultiplied. */
export type Rgba = [r: number, g: number, b: number, a: number];

type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
let probe: Context2D | null | undefined;

function parseHex(text: string): Rgba | undefined {
  const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text)?.[1];
  if (!digits) return undefined;
  const pairs = (digits.length < 6 ? digits.replace(/./g, '$&$&') : digits) + 'ff';
  return [0, 2, 4, 6].map((at) => parseInt(pairs.slice(at, at + 2), 16) / 255) as Rgba;
}

/** Reads any CSS colour with the browser's own parser; undefined if the text is not one. */
export function parseColor(css: string): Rgba | undefined {
  const text = css.trim();
  const hex = parseHex(text);
  // `currentcolor` would silently turn black: there is no element to take it from.
  // An imitation of a page, such as jsdom, has no canvas and complains when asked for one.
  const imitation = globalThis.document && !globalThis.CSS?.supports;
  if (hex || imitation || /currentcolor/i.test(text)) return hex;

  probe ??= (globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1)).getContext(
    '2d',
    { willReadFrequently: true },
  ) as Context2D | null;
  const context = probe;
  if (!context) return undefined;

  // A canvas ignores a bad colour, so it reads back as whatever was set before.
  const [parsed, again] = ['#000', '#fff'].map((before) => {
    context.fillStyle = before;
    context.fillStyle = text;
    return context.fillStyle;
  });
  if (parsed !== again) return undefined;

  // Prefer the serialised form: privacy modes add noise to pixels that are read back.
  const legacy = /^rgba\((.+)\)$/.exec(parsed)?.[1].split(',').map(Number);
  if (legacy) return [legacy[0] / 255, legacy[1] / 255, legacy[2] / 255, legacy[3]];
  if (parsed[0] === '#') return parseHex(parsed);
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  return Array.from(context.getImageData(0, 0, 1, 1).data, (byte) => byte / 255) as Rgba;
}

/** Whether the text will do for the option of this name. */
export type ColorTest = (text: string, name: string) => unknown;

/** Also allows what only a page can work out: its theme's colours, and a gradient behind. */
export const isPageColor: ColorTest = (text, name) =>
  // A server, or a test's imitation of a page, has no parser to ask and draws nothing.
  !globalThis.CSS?.supports ||
  parseColor(text) ||
  // An option may come from a link, so it must never fetch anything.
  (!/url\(|image-set\(|\\/i.test(text) &&
    (name === 'background' && /gradient\(/i.test(text)
      ? CSS.supports('background-image', text)
      : /\(|currentcolor/i.test(text) && CSS.supports('color', text)));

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
