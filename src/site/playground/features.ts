// The playground opens with the main entry and the names of every other feature's options. The code
// that draws those features is over a third of the page, so it is loaded when it is first needed.
import { entriesNeededBy } from '../../bench/imports.js';
import type { Options } from '../../options/table.js';

let loading: Promise<void> | undefined;
let loaded = false;

async function load(): Promise<void> {
  try {
    await import('../../entries/parts/register-all.js');
  } catch (cause) {
    const message = 'A part of the playground did not load. Check the connection, and reload.';
    throw new Error(message, { cause });
  }
  loaded = true;
}

/** There is one promise, so those who wait for it go on in the order in which they came. */
export function loadFeatures(): Promise<void> {
  loading ??= load();
  return loading;
}

export const canDraw = (options: Options): boolean => loaded || !entriesNeededBy(options).length;

/** Resolves once these options can be drawn. */
export async function loadFeaturesFor(options: Options): Promise<void> {
  if (!canDraw(options)) await loadFeatures();
}
