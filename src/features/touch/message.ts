import type { Point } from '../../contract/options.js';

/** What the controller tells the state. Places are CSS pixels from the canvas's top left. */
export type Message =
  /** Where the visitor's pointer is, or where `setPointer` has put its stand-in. */
  | { type: 'pointer' | 'standIn'; at: Point | null }
  /** Where a ripple starts. */
  | { type: 'ripple'; at: Point };
