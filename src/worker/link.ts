import type { Report } from '../engine/protocol.js';
import type { FromWorker, ToWorker } from './messages.js';
import { spawnWorker } from './spawn.js';

/** A worker that has not answered after this long is given up, and the page draws. */
const PATIENCE_MS = 10_000;

/** The page's end of the one worker that all its fields share. It lasts while it has a canvas. */
export class WorkerLink {
  static #current: WorkerLink | undefined;
  /** Whether the worker can draw. */
  readonly ready: Promise<boolean>;
  /** Who hears the reports for each canvas. */
  readonly listeners = new Map<number, ((report: Report) => void) | undefined>();
  readonly #life = new AbortController();
  #worker: Worker | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  static get(): WorkerLink {
    WorkerLink.#current ??= new WorkerLink();
    return WorkerLink.#current;
  }

  constructor() {
    // A content security policy may make the Worker constructor throw.
    this.ready = new Promise<boolean>((resolve) => this.#start(resolve)).catch(() => false);
  }

  #start(onReady: (canDraw: boolean) => void): void {
    const { signal } = this.#life;
    this.#worker = spawnWorker();
    this.#timer = setTimeout(onReady, PATIENCE_MS, false);
    let started = false;

    const receive = ({ data }: MessageEvent<FromWorker>): void => {
      if (data.type !== 'ready') return this.listeners.get(data.canvasId)?.(data);
      clearTimeout(this.#timer);
      started = data.canDraw;
      onReady(data.canDraw);
    };
    const fail = (event: ErrorEvent): void => {
      // Otherwise it would reach the page's own error handlers.
      event.preventDefault();
      if (!started) return onReady(false);
      for (const report of this.listeners.values()) {
        report?.({ type: 'error', message: event.message });
      }
    };
    this.#worker.addEventListener('message', receive, { signal });
    this.#worker.addEventListener('error', fail, { signal });
  }

  post(message: ToWorker, ...transfer: Transferable[]): void {
    this.#worker?.postMessage(message, transfer);
  }

  forget(canvasId: number): void {
    if (!this.listeners.delete(canvasId)) return;
    if (this.listeners.size) return this.post({ type: 'forget', canvasId });
    WorkerLink.#current = undefined;
    clearTimeout(this.#timer);
    this.#life.abort();
    this.#worker?.terminate();
  }
}
