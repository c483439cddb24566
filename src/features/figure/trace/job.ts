import type { PageAccess } from '../../../contract/feature.js';
import type { Box } from '../../../contract/sky.js';

export interface Trace {
  /** Its alpha says how much of the figure is at each pixel. It is null if there is nothing to show. */
  bitmap: ImageData | null;
  /** Where an element stands on the canvas, in CSS pixels. Any other figure is fitted. */
  box?: Box;
  element?: Element;
  /** How it differs from the last trace. One that has only moved has the same bitmap. */
  change: 'new' | 'moved' | 'restyled' | 'reworded';
}

/** What the caller gives, to have one figure traced. */
export interface TraceJob {
  /** The option `figureFont`. */
  font: string;
  page?: PageAccess;
  /** Nothing is called once it has aborted. */
  signal: AbortSignal;
  /** A figure that nobody sees is traced once, and is not watched. */
  isSeen(): boolean;
  onTrace(trace: Trace): void;
  /** There is no figure now. Each message comes once, and a later trace may mend the fault. */
  onError(error: Error): void;
}

/**
 * Traces one figure if it is stale, and does nothing if it is not. It traces before it returns
 * where it can, and resolves when all that the figure needs has loaded.
 */
export type Refresh = () => Promise<void>;
