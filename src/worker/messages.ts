import type { Command, Report, Setup } from '../engine/protocol.js';

/**
 * One worker draws every field, and knows each by the number of its canvas. A canvas can be handed
 * over only once, so a second start on it comes without one.
 */
export type ToWorker = { canvasId: number } & (
  Command | { type: 'start'; setup: Setup; canvas?: OffscreenCanvas } | { type: 'forget' }
);

export type FromWorker = ({ canvasId: number } & Report) | { type: 'ready'; canDraw: boolean };
