// Loads the pictures that options name as `url(…)`. It needs a page, since a worker cannot decode SVG.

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
  const inside = /^url\((.*)\)$/is.exec(text.trim())?.[1].trim();
  return inside && unescapeCss(/^(["'])(.*)\1$/s.exec(inside)?.[2] ?? inside);
}

/** How an error names a picture. A data URL is cut short. */
export const nameImage = (url: string): string =>
  `The image "${url.length > 120 ? `${url.slice(0, 60)}…` : url}"`;

/**
 * Gives a decoded image whose pixels may be read. Draw it with a width and a height, in the ratio
 * of its own `width` and `height`: an SVG is then sharp at any size, even if it states none.
 * It rejects with an error that names the URL. An abort stops the download and rejects too, so
 * check the signal before you report an error.
 */
export async function loadImage(url: string, signal: AbortSignal): Promise<HTMLImageElement> {
  const refuse = (reason: string): never => {
    throw new Error(`${nameImage(url)} ${reason}.`);
  };
  if (!globalThis.Image) refuse('needs a page to load it');
  signal.throwIfAborted();
  const image = new Image();
  const { type } = await new Promise<Event>((resolve) => {
    image.onload = image.onerror = resolve as () => void;
    signal.addEventListener('abort', resolve);
    image.crossOrigin = 'anonymous';
    image.src = url;
  });
  if (type === 'abort') image.src = '';
  // A browser does not tell a script which of these it was.
  if (type !== 'load') {
    refuse('did not load: it is missing, is not an image, or is closed to this origin (CORS)');
  }
  // An SVG with no size of its own is 0 wide in some browsers, and 300 by 150 in the rest.
  const width = (image.width ||= 300);
  const height = (image.height ||= 150);
  if (width * height > MAX_IMAGE_PIXELS) {
    refuse(`is ${width} by ${height} pixels, and the most is ${MAX_IMAGE_PIXELS / 1e6} million`);
  }
  // This decodes off the page's thread. If it fails, drawing the image decodes it instead.
  await image.decode().catch(() => {});
  signal.throwIfAborted();
  return image;
}
