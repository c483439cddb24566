import type { ResolvedOptions } from '../options/table.js';
import type { Between, Count, Layout, Look, Progress, View } from '../sky/frame.js';

/** One arrangement of stars, with its look. */
export interface Sky {
  layout: Layout;
  look: Look;
  count: Count;
  /** How far its stars have got, if that is not where the field's own have. */
  progressAt?(own: Progress, view: View): Progress;
}

/** What there is to draw, apart from time and size. It is a new object whenever it changes. */
export interface Stage extends Sky {
  options: ResolvedOptions;
  /** The skies under this one: those that it is dissolving from, and those kept ready at brightness 0. */
  others: readonly Sky[];
  between?: Between;
}
