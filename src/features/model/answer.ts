import type { Surface } from '../shared/surface.js';

/** From the reader's worker. A fault completes the sentence "The model …". */
export type Answer = { surface: Surface } | { fault: string };
