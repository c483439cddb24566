import { deferred } from './deferred.js';
import type { Start } from './deferred.js';
import { WorkerLink } from './link.js';

/** A caller's canvas stays with the worker for good, and waits there for the next field. */
const kept = new WeakMap<HTMLCanvasElement, number>();
const collector = new FinalizationRegistry<number>((canvasId) => WorkerLink.get().forget(canvasId));
let lastCanvasId = 0;

/** Ample time for a worker to answer a resize. */
const RESIZE_MS = 500;

function idOf(canvas: HTMLCanvasElement): number {
  lastCanvasId++;
  return kept.get(canvas) ?? lastCanvasId;
}

/** The old picture is cropped to the new size, and not stretched, until the worker's next one comes. */
function cropBriefly(canvas: HTMLCanvasElement): void {
  // It cannot stay, because a buffer that is a rounding off its box would be resampled.
  canvas.animate({ objectFit: ['cover', 'cover'] }, RESIZE_MS);
}

/** Starts engines in the worker or, where it cannot draw, by `startHere`. */
export const inWorker =
  (startHere: Start): Start =>
  (canvas, setup, report) => {
    const link = WorkerLink.get();
    const canvasId = idOf(canvas);

    const fallBack: Start = () => {
      link.forget(canvasId);
      return startHere(canvas, setup, report);
    };

    const startThere: Start = () => {
      try {
        const offscreen = kept.has(canvas) ? [] : [canvas.transferControlToOffscreen()];
        link.post({ type: 'start', canvasId, setup, canvas: offscreen[0] }, ...offscreen);
      } catch {
        // A canvas that has a context cannot be handed over.
        return fallBack(canvas, setup, report);
      }
      if (setup.restoreSize && !kept.has(canvas)) {
        kept.set(canvas, canvasId);
        collector.register(canvas, canvasId);
      }
      return (command) => {
        if (command.type === 'page' && 'width' in command.change) cropBriefly(canvas);
        link.post({ ...command, canvasId });
      };
    };

    link.listeners.set(canvasId, report);
    const choose = async (): Promise<Start> => ((await link.ready) ? startThere : fallBack);
    const send = deferred(choose)(canvas, setup, report);
    return (command) => {
      send(command);
      if (command.type !== 'destroy') return;
      if (kept.has(canvas)) link.listeners.set(canvasId, undefined);
      else link.forget(canvasId);
    };
  };
