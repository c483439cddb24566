import type { Box } from '../../contract/sky.js';

/** The longest side of a traced bitmap. It is a power of two. */
export const MOST_SIDE = 4096;

/**
 * From the page to the engine. A bitmap is a new figure, whose alpha says how much of it is at each
 * pixel; null is no figure; and undefined only moves the last one. The box is where an element
 * stands on the canvas, in CSS pixels: without one the figure is fitted. The seconds are how long
 * the change takes if the caller gave it no ease.
 */
export type Message = [bitmap: ImageData | null | undefined, box?: Box, seconds?: number];
