import type { Command, Report, Setup } from '../engine/protocol.js';

/** A canvas can be handed over only once, so a second start on it comes without one. */
export type ToWorker = Command | { type: 'start'; setup: Setup; canvas?: OffscreenCanvas };

export type FromWorker = Report | { type: 'ready'; canDraw: boolean };
