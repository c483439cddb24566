// Files from the visitor's own device. None is uploaded: a design knows each by its name alone.
import { recallAll, remember } from './session.js';

export interface LocalFile {
  /** What this tab's skies load. Options are compared and parsed often, so it must be short. */
  blobUrl: string;
  /** The bytes as text, for storage and for snippets. A large file has none. */
  dataUrl?: string;
}

const KEY = 'starfield-file:';
/** As text, a larger file would not fit in the tab's storage. */
const MOST_BYTES_AS_TEXT = 4e6;

/** A file's name as a relative address that needs no quotes in `url()`. */
export const addressOf = ({ name }: File): string =>
  encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** The name that an address was made from. One that was typed may not be encoded. */
export function nameOf(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

export const listNames = (addresses: string[]): string =>
  new Intl.ListFormat('en').format(addresses.map(nameOf));

/** Whether a file is a binary glTF, by its first four bytes. */
export const isModel = async (file: File): Promise<boolean> =>
  (await file.slice(0, 4).text()) === 'glTF';

function readAsDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

export async function openFile(file: File): Promise<LocalFile> {
  const dataUrl = file.size <= MOST_BYTES_AS_TEXT ? await readAsDataUrl(file) : undefined;
  return { blobUrl: URL.createObjectURL(file), dataUrl };
}

/** Keeps a file for this tab's later pages. Gives false if it cannot be kept. */
export function rememberFile(address: string, { dataUrl = '' }: LocalFile): boolean {
  // An empty entry is written too, or a reload would bring back an earlier file of this name.
  return remember(KEY + address, dataUrl) && dataUrl !== '';
}

function fromDataUrl(dataUrl: string): LocalFile {
  const [, type, base64] = /^data:(.*?);base64,(.*)/.exec(dataUrl) as string[];
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return { blobUrl: URL.createObjectURL(new Blob([bytes], { type })), dataUrl };
}

/** The files that this tab's earlier pages were given, by their addresses. */
export function recallFiles(): Map<string, LocalFile> {
  const kept = [...recallAll(KEY)].filter(([, dataUrl]) => dataUrl);
  return new Map(kept.map(([address, dataUrl]) => [address, fromDataUrl(dataUrl)]));
}
