// The pictures that a design names, and which of them this tab may load.
import { readUrl } from '../features/shared/pictures.js';
import { readSprites } from '../features/sprites/list.js';
import type { Options } from '../options/table.js';
import { recallFiles } from './files.js';
import type { LocalFile } from './files.js';
import { recall, remember } from './session.js';

/** What this tab may load besides the site's own pictures. */
export interface PictureAccess {
  /** The dropped files, by the addresses that designs know them by. */
  files: ReadonlyMap<string, LocalFile>;
  /** The origins that the user has agreed to. */
  sites: readonly string[];
}

const SITES_KEY = 'starfield-sites';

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
  mapPictures(options, (url) => {
    urls.add(url);
    return url;
  });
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
    return files.get(url)?.blobUrl ?? (parsed || url);
  });

/** The pictures of a design that are files from this device. */
export const localFilesOf = (options: Options, { files }: PictureAccess): string[] =>
  picturesOf(options).filter((url) => files.has(url));

/** The design with the bytes of its dropped files in place of their names, where they fit. */
export const withFilesInside = (options: Options, { files }: PictureAccess): Options =>
  mapPictures(options, (url) => files.get(url)?.dataUrl ?? url);

async function isOnSite(url: string): Promise<boolean> {
  const response = await fetch(url, { method: 'HEAD' }).catch(() => undefined);
  // Some servers answer for a file that they lack with their home page.
  return Boolean(response?.ok) && !response?.headers.get('content-type')?.includes('html');
}

/** The files that were dropped in another tab: a design has only their names, and nobody has them. */
export async function absentFilesOf(options: Options, { files }: PictureAccess): Promise<string[]> {
  const names = picturesOf(options).filter((url) => !/[/\\:]/.test(url) && !files.has(url));
  const found = await Promise.all(names.map(isOnSite));
  return names.filter((_, at) => !found[at]);
}

export function allowSites(access: PictureAccess, added: string[]): PictureAccess {
  const sites = [...new Set([...access.sites, ...added])];
  remember(SITES_KEY, sites.join(' '));
  return { ...access, sites };
}

/** What this tab's earlier pages were given. */
export const recallAccess = (): PictureAccess => ({
  files: recallFiles(),
  sites: recall(SITES_KEY)?.split(' ') ?? [],
});
