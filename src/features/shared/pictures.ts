// Loads the pictures that options name as `url(…)`. It needs a page, since a worker cannot decode SVG.
import { argumentOf } from './text.js';

/** A picture with more pixels than this is refused before it is decoded. It is 8,000 by 8,000. */
export const MAX_IMAGE_PIXELS = 64_000_000;

/** Undoes the escapes of a CSS string or URL: `\"` is a quote, and `\20 ` is a space. */
export const unescapeCss = (text: string): string =>
  text.replace(/\\(?:([\da-f]{1,5})\s?|(.))/gis, (_, code?: string, character?: string) =>
    code ? String.fromCodePoint(parseInt(code, 16)) : (character as string),
  );

/**
 * The address in `url(a.png)`, `url("a.png")` or `URL( 'a.png' )`, or undefined if the text is
 * anything else. Unlike CSS, it lets an address with no quotes hold spaces and brackets.
 */
export function readUrl(text: string): string | undefined {
  const address = argumentOf('url', text);
  return address && unescapeCss(address);
}

/** A data URL is cut short. */
const quoteUrl = (url: string): string => `"${url.length > 120 ? `${url.slice(0, 60)}…` : url}"`;

/** How an error names a file. */
export const nameImage = (url: string): string => `The image ${quoteUrl(url)}`;
export const nameModel = (url: string): string => `The model ${quoteUrl(url)}`;

/** The size of an SVG that states none. Some browsers give it this size, and the rest give 0. */
const DEFAULT_SIZE = { width: 300, height: 150 };
/** Privacy modes add up to this much noise to what a canvas reads back, which does no harm. */
const HARMLESS_NOISE = 8;

/** Gives undefined if it does not load. An abort stops the download, and rejects. */
async function request(url: string, signal: AbortSignal): Promise<HTMLImageElement | undefined> {
  signal.throwIfAborted();
  const image = new Image();
  const waiting = new AbortController();
  const { type } = await new Promise<Event>((resolve) => {
    const whileWaiting = { signal: waiting.signal };
    for (const type of ['load', 'error']) image.addEventListener(type, resolve, whileWaiting);
    signal.addEventListener('abort', resolve, whileWaiting);
    image.crossOrigin = 'anonymous';
    image.src = url;
  });
  waiting.abort();
  if (type === 'abort') image.src = '';
  signal.throwIfAborted();
  return type === 'load' ? image : undefined;
}

/**
 * Many servers send their CORS header only when they are asked for it. If a plain `<img>` came
 * first, the cache holds the answer that has none. This replaces it, and says whether it could.
 */
async function refreshCache(url: string, signal: AbortSignal): Promise<boolean> {
  try {
    const response = await fetch(url, { cache: 'reload', signal });
    await response.blob();
    return response.ok;
  } catch {
    signal.throwIfAborted();
    return false;
  }
}

/** The full address, or undefined if the text is not one. */
function addressOf(url: string): URL | undefined {
  try {
    return new URL(url, document.baseURI);
  } catch {
    return undefined;
  }
}

/**
 * Gives a decoded image whose pixels may be read. Draw it with a width and a height, in the ratio
 * of its own `width` and `height`: an SVG is then sharp at any size, even if it states none.
 * It rejects with an error that names the URL. An abort stops the download and rejects too, so
 * check the signal before you report an error.
 */
export async function loadImage(url: string, signal: AbortSignal): Promise<HTMLImageElement> {
  const refusal = (reason: string): Error => new Error(`${nameImage(url)} ${reason}.`);
  if (!globalThis.Image) throw refusal('needs a page to load it');
  const address = addressOf(url);
  const isForeign = address?.protocol.startsWith('http') && address.origin !== location.origin;

  let image = await request(url, signal);
  if (!image && isForeign && (await refreshCache(url, signal))) image = await request(url, signal);
  if (!image) {
    // A browser does not tell a script why an image did not load.
    throw refusal(
      address?.protocol === 'file:'
        ? 'did not load: a page that is opened from disk may not read files. Serve the page over HTTP, or give the image as a data: URL'
        : 'did not load: it is missing, is not an image, or is closed to this origin (CORS)',
    );
  }

  image.width ||= DEFAULT_SIZE.width;
  image.height ||= DEFAULT_SIZE.height;
  const { width, height } = image;
  if (width * height > MAX_IMAGE_PIXELS) {
    const most = `${MAX_IMAGE_PIXELS / 1e6} million`;
    throw refusal(`is ${width} by ${height} pixels, and the most is ${most}`);
  }
  // This decodes off the page's thread. If it fails, drawing the image decodes it instead.
  await image.decode().catch(() => {});
  signal.throwIfAborted();
  return image;
}

/**
 * Reads a canvas that is finished with. It throws if the browser gives made-up pixels, as Firefox
 * does under `privacy.resistFingerprinting`.
 */
export function readPixels(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
): ImageData {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const blank = new ImageData(8, 1);
  context.putImageData(blank, 0, 0);
  const { data } = context.getImageData(0, 0, blank.width, blank.height);
  if (data.some((byte, at) => at % 4 === 3 && byte > HARMLESS_NOISE)) {
    throw new Error(
      "This browser's privacy settings forbid reading a canvas, which figures and sprites need.",
    );
  }
  return pixels;
}
