// The pictures that a design names, and which of them this tab may load.
import { readUrl } from '../features/shared/pictures.js';
import { readSprites } from '../features/sprites/list.js';
import type { Options } from '../options/table.js';

/** What this tab may load besides the site's own pictures. */
export interface PictureAccess {
  /** For each dropped file, the address that designs know it by, and a blob URL of its bytes. */
  files: ReadonlyMap<string, string>;
  /** The origins that the user has agreed to. */
  sites: readonly string[];
}

// The session's storage carries both through a reload, and on to the benchmark's page.
const SITES_KEY = 'starfield-sites';
const FILE_KEY = 'starfield-file:';

const cssString = (text: string): string =>
  `"${text.replace(/["\\\n\r]/g, (mark) => `\\${mark.charCodeAt(0).toString(16)} `)}"`;

/** Gives each picture the address that `change` returns, or leaves it out if that is empty. */
function mapPictures(options: Options, change: (url: string) => string): Options {
  const mapped = { ...options };
  const rewrite = (url: string): string => {
    const next = change(url);
    return next && `url(${cssString(next)})`;
  };
  const figureUrl = readUrl(options.figure ?? '');
  if (figureUrl) mapped.figure = rewrite(figureUrl);
  const sprites = readSprites(options.sprites ?? '');
  if (sprites.some(({ url }) => url)) {
    mapped.sprites = sprites
      .map(({ url, text = '', builtIn }) => (url ? rewrite(url) : (builtIn ?? cssString(text))))
      .filter(Boolean)
      .join(' ');
  }
  if (options.poster) mapped.poster = change(options.poster);
  return mapped;
}

export function picturesOf(options: Options): string[] {
  const urls = new Set<string>();
  mapPictures(options, (url) => (urls.add(url), url));
  return [...urls];
}

/** The other site that a picture would come from, if any. */
export function siteOf(url: string): string | undefined {
  if (!URL.canParse(url, document.baseURI)) return undefined;
  const { protocol, host, origin } = new URL(url, document.baseURI);
  return origin === location.origin || protocol === 'data:' ? undefined : `${protocol}//${host}`;
}

/** The other sites that a design has pictures from, and that the user has not agreed to. */
export function sitesToAsk(options: Options, { sites }: PictureAccess): string[] {
  const named = picturesOf(options).flatMap((url) => siteOf(url) ?? []);
  return [...new Set(named)].filter((site) => !sites.includes(site));
}

export const askAbout = (sites: string[]): string =>
  `This link has pictures from ${sites.join(', ')}. Loading them tells ${sites.length > 1 ? 'those sites' : 'that site'} of your visit.`;

/** The design as this tab draws it: with dropped files' bytes, and nothing from a site not agreed to. */
export const withLoadablePictures = (options: Options, { files, sites }: PictureAccess): Options =>
  mapPictures(options, (url) => {
    const site = siteOf(url);
    if (site && !sites.includes(site)) return '';
    // The address is passed on as it was parsed, so that what loads is what was checked.
    const parsed = URL.canParse(url, document.baseURI) && new URL(url, document.baseURI).href;
    return files.get(url) ?? (parsed || url);
  });

/** Gives false if the browser has no room, or has storage turned off. */
function remember(key: string, value: string): boolean {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function allowSites(access: PictureAccess, added: string[]): PictureAccess {
  const sites = [...new Set([...access.sites, ...added])];
  remember(SITES_KEY, sites.join(' '));
  return { ...access, sites };
}

/** A file's name as a relative address that needs no quotes in `url()`. */
export const addressOf = ({ name }: File): string =>
  encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** Keeps a file for this tab's later pages. Gives false if it cannot be kept. */
export async function rememberFile(file: File): Promise<boolean> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  return !!reader.result && remember(FILE_KEY + addressOf(file), reader.result as string);
}

/** Options are compared and parsed often, so a long data URL is swapped for a short blob URL. */
function blobUrlOf(dataUrl: string): string {
  const [, type, base64] = /^data:(.*?);base64,(.*)/.exec(dataUrl) as string[];
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type }));
}

/** What this tab's earlier pages were given. */
export function recallAccess(): PictureAccess {
  try {
    const files = Object.entries<string>(sessionStorage)
      .filter(([key]) => key.startsWith(FILE_KEY))
      .map(([key, dataUrl]) => [key.slice(FILE_KEY.length), blobUrlOf(dataUrl)] as const);
    return { files: new Map(files), sites: sessionStorage.getItem(SITES_KEY)?.split(' ') ?? [] };
  } catch {
    // Storage is turned off.
    return { files: new Map(), sites: [] };
  }
}
