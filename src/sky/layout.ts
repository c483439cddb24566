import { specOf } from '../options/table.js';
import type { ResolvedOptions } from '../options/table.js';
import type { Layout } from './frame.js';
import { motionOf } from './kinds.js';

/** Picks the options that rearrange the stars. */
export function layoutOf(options: ResolvedOptions): Layout {
  const entries = Object.entries(options).filter(([name]) => specOf(name)?.change === 'rearrange');
  const scrolls = options.scroll !== 0 && Boolean(motionOf(options).rearrangesToScroll);
  return { ...Object.fromEntries(entries), scrolls } as Layout;
}

/** An option that only `next` has comes from a feature that was imported late, and is no change. */
export const sameLayout = (last: Layout, next: Layout): boolean =>
  Object.entries(last).every(([name, value]) => next[name as keyof Layout] === value);
