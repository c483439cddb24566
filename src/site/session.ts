// The tab's storage, which carries things through a reload and on to the site's other pages.

/** Gives false if the browser has no room, or has storage turned off. */
export function remember(key: string, value: string): boolean {
  try {
    // If the new value does not fit, the old one must not be recalled in its place.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** Everything that is kept under keys with this prefix, by the rest of each key. */
export function recallAll(prefix: string): Map<string, string> {
  try {
    const kept = Object.entries<string>(sessionStorage).filter(([key]) => key.startsWith(prefix));
    return new Map(kept.map(([key, value]) => [key.slice(prefix.length), value]));
  } catch {
    // Storage is turned off.
    return new Map();
  }
}

export const recall = (key: string): string | undefined => recallAll(key).get('');
